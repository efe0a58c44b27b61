// The custom element's shell: its DOM, its observers, and members that pass on to the Java viewer.
// The build puts `java` (what halflight.viewer.Main exports) and `bundled` in front of it.

export const work = java.work;

const site = {
  shader: (path) => bundled.shaders[path],
  hasShader: (path) => path in bundled.shaders,
  addShaders: (json) => Object.assign(bundled.shaders, JSON.parse(new TextDecoder().decode(json))),
  mapFiles: (name) => bundled.maps[name],
  hasPreset: (name) => bundled.presets.includes(name),
};

const STYLE = `
:host { display: block; position: relative; height: 400px; touch-action: pan-y pinch-zoom }
:host([hidden]), [hidden] { display: none }
:host([controls=full]) { touch-action: none }
:host([controls=none]) { touch-action: auto }
:host(:not([controls=none])) { cursor: grab; user-select: none; -webkit-user-select: none }
canvas, img { position: absolute; inset: 0; width: 100%; height: 100%; cursor: inherit }
canvas { outline-offset: -2px }
img { object-fit: cover; pointer-events: none }
p { position: absolute; inset: 50% 1em auto; translate: 0 -50%; margin: auto; width: fit-content;
    padding: 0.8em 1.2em; border-radius: 0.5em; background: #16191d; color: #eee }`;

function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

function createHost(element) {
  const root = element.attachShadow({ mode: "open", delegatesFocus: true });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  let canvas = create("canvas", { tabIndex: 0, role: "img", ariaLabel: "3D view" });
  const poster = create("img", { alt: "", hidden: true, loading: "lazy" });
  const message = create("p", { role: "alert", hidden: true });
  root.append(canvas, poster, message);
  return {
    poster,
    element: () => element,
    canvas: () => canvas,
    replaceCanvas() {
      const old = canvas;
      canvas = old.cloneNode();
      const hadFocus = root.activeElement === old;
      old.replaceWith(canvas);
      if (hadFocus) canvas.focus({ preventScroll: true });
      return canvas;
    },
    say: (text) => Object.assign(message, { textContent: text, hidden: !text }),
    hidePoster: () => poster.remove(),
    emit(type, detail) {
      const more = type === "error" && { error: detail, message: detail.message };
      element.dispatchEvent(Object.assign(new CustomEvent(type, { detail }), more));
    },
  };
}

// TeaVM's own errors keep their message out of their stack, which is all that a console shows.
function plainErrors(call) {
  try {
    return call();
  } catch (error) {
    throw new Error(error.message);
  }
}

const VALUES = ["ready", "look", "parts", "time", "canvas"];
const METHODS =
  "set loadModel loadMap preloadModel preloadMap provide sourceOf cancel renderFrame toBlob toBitmap pick project compare modelData bakedMesh".split(
    " ",
  );
const REFLECTED = ["preset", "src", "controls", "poster", "loading"];

function defineElement() {
  class HalfLight extends HTMLElement {
    static observedAttributes = [...REFLECTED, "look", "paused"];

    #host = createHost(this);
    #viewer = java.createViewer(this.#host, site);
    #life = this.#viewer.life;
    #observers = [
      new ResizeObserver(() => this.#life.resized()),
      new IntersectionObserver((seen) => this.#life.sighted(seen.at(-1).isIntersecting)),
      new IntersectionObserver((near) => near.at(-1).isIntersecting && this.#life.wake(), {
        rootMargin: "50%",
      }),
    ];
    #ratioWatch;

    static {
      const define = (name, member) => Object.defineProperty(HalfLight.prototype, name, member);
      for (const name of VALUES) {
        define(name, {
          get() {
            return this.#viewer[name];
          },
          set(value) {
            plainErrors(() => Reflect.set(this.#viewer, name, value));
          },
        });
      }
      for (const name of METHODS) {
        HalfLight.prototype[name] = function (...values) {
          return plainErrors(() => this.#viewer[name](...values));
        };
      }
      for (const name of REFLECTED) {
        define(name, {
          get() {
            return this.getAttribute(name) ?? "";
          },
          set(value) {
            value ? this.setAttribute(name, value) : this.removeAttribute(name);
          },
        });
      }
    }

    constructor() {
      super();
      this.#viewer.paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
      for (const type of ["pointerenter", "focusin"]) {
        this.addEventListener(type, () => this.#life.use());
      }
    }

    get paused() {
      return this.#viewer.paused;
    }

    set paused(value) {
      this.#viewer.paused = this.toggleAttribute("paused", Boolean(value));
    }

    connectedCallback() {
      // What a page set before this script ran hides the members, until it is set again.
      for (const name of [...REFLECTED, "look", "time", "paused"]) {
        if (Object.hasOwn(this, name)) {
          const value = this[name];
          delete this[name];
          this[name] = value;
        }
      }
      for (const observer of this.#observers) observer.observe(this);
      this.#watchPixelRatio();
      this.#takeAttributesSoon();
    }

    disconnectedCallback() {
      for (const observer of this.#observers) observer.disconnect();
      this.#ratioWatch.onchange = null;
      // Later, since an element that is only being moved comes straight back.
      setTimeout(() => this.isConnected || this.#life.removed());
    }

    attributeChangedCallback(name, old, value) {
      if (name === "paused") {
        this.#viewer.paused = value !== null;
      } else if (name === "controls") {
        this.#host.canvas().tabIndex = value === "none" ? -1 : 0;
      } else if (name === "poster") {
        Object.assign(this.#host.poster, { hidden: !value }, value && { src: value });
      } else {
        if (name !== "loading" && (old !== value || name === "preset")) {
          this.#life.attributeChanged(name);
        }
        this.#takeAttributesSoon();
      }
    }

    // Soon, so that attributes which are set together are loaded together.
    #takeAttributesSoon() {
      queueMicrotask(() => {
        if (this.isConnected && this.loading !== "lazy") this.#life.wake();
        else this.#life.attributesSettled();
      });
    }

    #watchPixelRatio() {
      this.#ratioWatch = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      this.#ratioWatch.onchange = () => {
        this.#ratioWatch.onchange = null;
        this.#life.resized();
        this.#watchPixelRatio();
      };
    }
  }
  customElements.define("half-light", HalfLight);
}

// In the worker there is no DOM.
if (globalThis.customElements && !customElements.get("half-light")) defineElement();
