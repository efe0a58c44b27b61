// The browser's half of FunctionProgram: runs a fragment shader once for each job, from float
// texels to float texels, all as base 64. Playwright calls the value of this file.
({ source, ramps, jobs, rows }) => {
  window.gl ??= document.createElement("canvas").getContext("webgl2");
  const gl = window.gl;
  gl.getExtension("EXT_color_buffer_float");
  gl.getExtension("OES_texture_float_linear");
  const program = gl.createProgram();

  function attach(type, text) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
      throw new Error(gl.getShaderInfoLog(shader));
    }
    gl.attachShader(program, shader);
  }

  function upload(unit, sampler, base64, height) {
    const texels = new Float32Array(Uint8Array.fromBase64(base64).buffer);
    const width = texels.length / 4 / height;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, width, height, 0, gl.RGBA, gl.FLOAT, texels);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.uniform1i(gl.getUniformLocation(program, sampler), unit);
  }

  function draw(width) {
    const target = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, target);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32F, width, rows);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);
    gl.viewport(0, 0, width, rows);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    const texels = new Float32Array(4 * width * rows);
    gl.readPixels(0, 0, width, rows, gl.RGBA, gl.FLOAT, texels);
    return new Uint8Array(texels.buffer).toBase64();
  }

  attach(
    gl.VERTEX_SHADER,
    `#version 300 es
    void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`,
  );
  attach(gl.FRAGMENT_SHADER, source);
  gl.linkProgram(program);
  gl.useProgram(program);
  for (const [i, ramp] of ramps.entries()) upload(1 + i, `uRamp${i}`, ramp, 1);
  return jobs.map((job, number) => {
    gl.uniform1i(gl.getUniformLocation(program, "uFunction"), number);
    upload(0, "uArguments", job.arguments, rows);
    return draw(job.width);
  });
};
