// Translates each stage of these shaders, and gives what WebGPU's compiler finds wrong with them.
async (paths) => {
  const own = (path) => import(new URL(path, location));
  const [{ toWgsl }, host] = await Promise.all([own("webgpu/wgsl.js"), own("host.js")]);
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  const varyings = Object.entries(host.VARYINGS).map(([name, type]) => `${type} ${name};`);
  const errors = [];
  for (const path of paths) {
    const stages = host.vertexHost + host.shadingHost.replace("uniform float time;", "");
    const glsl = ((await own(path)).default + varyings.join("\n") + stages)
      .replace(/\/\/.*/g, "")
      .replace(/^uniform (?!sampler)/gm, "");
    const maps = [...glsl.matchAll(/^uniform sampler2D (\w+)/gm)].map(
      ([, name], k) => `@group(0) @binding(${2 * k}) var ${name}: texture_2d<f32>;
        @group(0) @binding(${2 * k + 1}) var ${name}_sampler: sampler;`,
    );
    const code = `diagnostic(off, derivative_uniformity);${maps.join("")}${toWgsl(glsl, false)}`;
    const { messages } = await device.createShaderModule({ code }).getCompilationInfo();
    const lines = code.split("\n");
    errors.push(
      ...messages.map((each) => `${path}: ${each.message} in ${lines[each.lineNum - 1]}`),
    );
  }
  return errors;
};
