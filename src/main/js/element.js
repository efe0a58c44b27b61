// The custom element's shell: its DOM, its observers, and members that pass on to the Java viewer.
// The build puts `java` (what halflight.viewer.ViewerMain exports) and `bundled` in front of it.

export const work = java.work;

const site = {
  shader: (path) => bundled.shaders[path],
  hasShader: (path) => path in bundled.shaders,
  addShaders: (json) => Object.assign(bundled.shaders, JSON.parse(new TextDecoder().decode(json))),
  mapSuffixes: (name) => bundled.mapSuffixes[name],
  hasPreset: (name) => bundled.presets.includes(name),
};

function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

function createDom(element) {
  const root = element.attachShadow({ mode: "open", delegatesFocus: true });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(bundled.style);
  root.adoptedStyleSheets = [sheet];
  let canvas = create("canvas", { tabIndex: 0, role: "img", ariaLabel: "3D view" });
  const poster = create("img", { alt: "", hidden: true, loading: "lazy" });
  const message = create("p", { role: "alert", hidden: true });
  root.append(canvas, poster, message);
  return {
    poster,
    element: () => element,
    canvas: () => canvas,
    samples: () => Math.min(Math.max(element.getAttribute("samples") | 0, 0), 4096),
    replaceCanvas() {
      const old = canvas;
      canvas = old.cloneNode();
      const hadFocus = root.activeElement === old;
      old.replaceWith(canvas);
      if (hadFocus) canvas.focus({ preventScroll: true });
      return canvas;
    },
    showMessage: (text) => Object.assign(message, { textContent: text, hidden: !text }),
    hidePoster: () => poster.remove(),
    emit(type, detail) {
      if (type === "load") element.modelInfo = detail;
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

const VALUES = ["ready", "parts", "canvas"];
const METHODS = "set provide sourceOf cancel renderFrame preparePick pick project".split(" ");
const ASYNC_METHODS =
  "loadModel loadMap preloadModel preloadMap toBlob toBitmap compare modelData bakedMesh".split(
    " ",
  );
const REFLECTED = ["preset", "src", "controls", "poster", "loading", "samples"];
const SETTINGS = [...REFLECTED, "look", "time", "paused"];

function defineElement() {
  // Frameworks write a false flag as the text "false", and take a setting away with null.
  const isOn = (value) => value === "" || (Boolean(value) && value !== "false");
  const isAbsent = (value) => value === null || value === undefined;
  const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

  class HalfLight extends HTMLElement {
    static observedAttributes = SETTINGS;

    #dom = createDom(this);
    #viewer = java.createViewer(this.#dom, site);
    #life = this.#viewer.life;
    #observers = [
      new ResizeObserver(() => this.#life.resized()),
      new IntersectionObserver((seen) => this.#life.setVisible(seen.at(-1).isIntersecting)),
      new IntersectionObserver(
        (near) => near.at(-1).isIntersecting && this.#life.takeAttributes(true),
        {
          rootMargin: "50%",
        },
      ),
    ];
    #ratioWatch;
    #hasLookObject = false;

    static {
      const define = (name, member) => Object.defineProperty(HalfLight.prototype, name, member);
      for (const name of VALUES) {
        define(name, {
          get() {
            return this.#viewer[name];
          },
          // Assigning to it does nothing, where a getter alone would throw.
          set() {},
        });
      }
      for (const name of METHODS) {
        HalfLight.prototype[name] = function (...values) {
          return plainErrors(() => this.#viewer[name](...values));
        };
      }
      for (const name of ASYNC_METHODS) {
        HalfLight.prototype[name] = async function (...values) {
          return plainErrors(() => {
            this.#life.takeAttributes(true);
            return this.#viewer[name](...values);
          });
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
      this.#viewer.paused = prefersStill();
      for (const type of ["pointerenter", "focusin"]) {
        this.addEventListener(type, () => this.#life.use());
      }
    }

    get look() {
      return this.#viewer.look;
    }

    set look(value) {
      if (isAbsent(value) || typeof value === "string" || value instanceof URL) {
        // The attribute may already say this, from before an object took its place.
        if (this.#hasLookObject) this.#requestAgain("look");
        value ? this.setAttribute("look", value) : this.removeAttribute("look");
      } else {
        plainErrors(() => Reflect.set(this.#viewer, "look", value));
        this.#hasLookObject = true;
      }
    }

    get time() {
      return this.#viewer.time;
    }

    set time(value) {
      const isNumeral = typeof value === "string" && Number.isFinite(Number(value));
      if (!isAbsent(value)) plainErrors(() => this.#viewer.seek(isNumeral ? Number(value) : value));
    }

    get paused() {
      return this.#viewer.paused;
    }

    set paused(value) {
      isOn(value) ? this.setAttribute("paused", "") : this.removeAttribute("paused");
      this.#viewer.paused = isAbsent(value) ? prefersStill() : isOn(value);
    }

    connectedCallback() {
      // What a page set before this script ran hides the members, until it is set again.
      for (const name of SETTINGS) {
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
        this.#viewer.paused = isOn(value);
      } else if (name === "time") {
        this.time = value;
      } else if (name === "controls") {
        this.#dom.canvas().tabIndex = value === "none" ? -1 : 0;
      } else if (name === "poster") {
        Object.assign(this.#dom.poster, { hidden: !value }, value && { src: value });
      } else if (name === "samples") {
        this.#life.resized();
      } else if (name === "loading") {
        this.#takeAttributesSoon();
      } else if (old !== value || name === "preset") {
        this.#requestAgain(name);
      }
    }

    #requestAgain(name) {
      if (name !== "src") this.#hasLookObject = false;
      this.#life.attributeChanged(name);
      this.#takeAttributesSoon();
    }

    // Soon, so that attributes which are set together are loaded together.
    #takeAttributesSoon() {
      queueMicrotask(() => this.#life.takeAttributes(this.isConnected && this.loading !== "lazy"));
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
