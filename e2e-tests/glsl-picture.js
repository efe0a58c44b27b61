// Draws the first mesh of a GLSL export with one of its materials, as the README says to, and gives the
// bytes of an 8-bit sRGB picture. `uniforms` are the example's own.
async ({ material, side, uniforms }) => {
  const file = (path) => fetch(`glsl/${path}`);
  const text = async (path) => (await file(path)).text();
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  const program = gl.createProgram();
  const header = "#version 300 es\nprecision highp float;\nprecision highp int;\n";
  for (const [stage, example] of [
    [gl.VERTEX_SHADER, "example.vert"],
    [gl.FRAGMENT_SHADER, "example.frag"],
  ]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, header + (await text(`${material}.glsl`)) + (await text(example)));
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);

  const values = JSON.parse(await text("values.json"))[material];
  let unit = 0;
  for (const [name, { type, value, path, isSrgb, magFilter }] of Object.entries({
    ...values.uniforms,
    ...uniforms,
  })) {
    const place = gl.getUniformLocation(program, name);
    if (type === "sampler2D") {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      const image = await createImageBitmap(await (await file(path)).blob(), {
        colorSpaceConversion: "none",
      });
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        isSrgb ? gl.SRGB8_ALPHA8 : gl.RGBA8,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        image,
      );
      gl.generateMipmap(gl.TEXTURE_2D);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl[magFilter.toUpperCase()]);
      gl.uniform1i(place, unit++);
    } else if (type === "mat4") gl.uniformMatrix4fv(place, false, value);
    else gl[{ float: "uniform1f", int: "uniform1i", vec3: "uniform3fv" }[type]](place, value);
  }

  const glb = await (await file("model.glb")).arrayBuffer();
  const length = new DataView(glb).getUint32(12, true);
  const gltf = JSON.parse(new TextDecoder().decode(new Uint8Array(glb, 20, length)));
  const upload = (target, index) => {
    const { byteOffset, byteLength } = gltf.bufferViews[gltf.accessors[index].bufferView];
    gl.bindBuffer(target, gl.createBuffer());
    gl.bufferData(
      target,
      new Uint8Array(glb, 28 + length + byteOffset, byteLength),
      gl.STATIC_DRAW,
    );
    return gltf.accessors[index];
  };
  const { attributes, indices } = gltf.meshes[0].primitives[0];
  for (const name of [...Object.keys(attributes), ...Object.keys(values.attributes)]) {
    const place = gl.getAttribLocation(program, name);
    if (place < 0) continue;
    const { type } = upload(gl.ARRAY_BUFFER, attributes[values.attributes[name] ?? name]);
    gl.vertexAttribPointer(place, Number(type[3]), gl.FLOAT, false, 0, 0);
    gl.enableVertexAttribArray(place);
  }

  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  const target = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, target);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.SRGB8_ALPHA8, side, side);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);
  gl.viewport(0, 0, side, side);
  gl.enable(gl.CULL_FACE);
  gl.drawElements(gl.TRIANGLES, upload(gl.ELEMENT_ARRAY_BUFFER, indices).count, gl.UNSIGNED_INT, 0);
  const pixels = new Uint8Array(4 * side * side);
  gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join(""));
};
