// Watches a page's WebGL2 for the tests. Tab.watchGl runs it before the page's own scripts.
const gl = WebGL2RenderingContext.prototype;

/** Has `watch` called with a method's arguments before each call, and with the context as `this`. */
window.before = (name, watch) => {
  const real = gl[name];
  gl[name] = function (...values) {
    watch.apply(this, values);
    return real.apply(this, values);
  };
};

window.draws = 0;
window.before("drawElements", () => window.draws++);
window.before("drawArrays", () => window.draws++);

/** How many objects of each kind have been made and not deleted. */
window.alive = {};
for (const name of Object.keys(gl).filter((each) => each.startsWith("create"))) {
  const kind = name.slice("create".length);
  window.alive[kind] = 0;
  window.before(name, () => window.alive[kind]++);
  window.before(`delete${kind}`, (object) => object && window.alive[kind]--);
}

/** Takes an element's context away. The promise is of a function that gives it back. */
window.loseContext = ({ canvas }) => {
  const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  context.loseContext();
  return new Promise((resolve) => {
    // A context can be restored only once its event is over.
    const later = () => setTimeout(resolve, 0, () => context.restoreContext());
    canvas.addEventListener("webglcontextlost", later, { once: true });
  });
};

/** Removes all extensions but those named, reports the minimum limits of OpenGL ES 3.0, and enforces them. */
window.useMinimumLimits = (...kept) => {
  const least = {
    MAX_TEXTURE_SIZE: 2048,
    MAX_RENDERBUFFER_SIZE: 2048,
    MAX_ARRAY_TEXTURE_LAYERS: 256,
    MAX_SAMPLES: 4,
    MAX_TEXTURE_IMAGE_UNITS: 16,
    MAX_COMBINED_TEXTURE_IMAGE_UNITS: 32,
    MAX_VERTEX_ATTRIBS: 16,
    MAX_UNIFORM_BLOCK_SIZE: 16384,
    MAX_FRAGMENT_UNIFORM_BLOCKS: 12,
    MAX_UNIFORM_BUFFER_BINDINGS: 24,
    MAX_VARYING_VECTORS: 15,
  };
  const check = (limit, ...amounts) => {
    if (Math.max(...amounts) > least[limit]) console.error(`${amounts} is past ${limit}`);
  };
  const { getParameter, getExtension } = gl;
  gl.getParameter = function (code) {
    return (
      least[Object.keys(least).find((name) => gl[name] === code)] ?? getParameter.call(this, code)
    );
  };
  gl.getExtension = function (name) {
    return kept.includes(name) ? getExtension.call(this, name) : null;
  };
  gl.getSupportedExtensions = () => kept;
  const { before } = window;
  before("texImage2D", (...values) => {
    const { width = values[3], height = values[4] } = values.length === 6 ? values[5] : {};
    check("MAX_TEXTURE_SIZE", width, height);
  });
  before("texStorage2D", (...values) => check("MAX_TEXTURE_SIZE", values[3], values[4]));
  before("texStorage3D", (...values) => {
    check("MAX_TEXTURE_SIZE", values[3], values[4]);
    check("MAX_ARRAY_TEXTURE_LAYERS", values[5]);
  });
  before("renderbufferStorageMultisample", (...values) => {
    check("MAX_SAMPLES", values[1]);
    check("MAX_RENDERBUFFER_SIZE", values[3], values[4]);
  });
  before("activeTexture", (unit) => {
    check("MAX_COMBINED_TEXTURE_IMAGE_UNITS", unit - gl.TEXTURE0 + 1);
  });
  before("enableVertexAttribArray", (index) => check("MAX_VERTEX_ATTRIBS", index + 1));
  before("shaderSource", (_, text) => {
    check("MAX_VARYING_VECTORS", text.match(/\bout \w+ \w+;/g)?.length ?? 0);
    // A vertex shader may have as many of its own.
    check("MAX_TEXTURE_IMAGE_UNITS", new Set(text.match(/\buniform [\w ]*sampler\w+ \w+;/g)).size);
  });
  before("uniformBlockBinding", function (program, index, point) {
    const size = this.getActiveUniformBlockParameter(program, index, gl.UNIFORM_BLOCK_DATA_SIZE);
    check("MAX_UNIFORM_BLOCK_SIZE", size);
    check("MAX_FRAGMENT_UNIFORM_BLOCKS", index + 1);
    check("MAX_UNIFORM_BUFFER_BINDINGS", point + 1);
  });
};
