// {{titleInComment}}: the materials, with the Look's values. See README.md.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { dress, HalflightMaterial, time, usesLookToneMap } from './HalflightMaterial.js';
{{#shaders}}
import shader{{index}} from './{{path}}';
{{/shaders}}

export { dress, time, usesLookToneMap };

const WRAPS = { repeat: THREE.RepeatWrapping, clamp: THREE.ClampToEdgeWrapping, mirror: THREE.MirroredRepeatWrapping };

const number = (value, min, max, help) => ({ value, min, max, help });
const color = (r, g, b, help) => ({ value: new THREE.Color().setRGB(r, g, b, THREE.LinearSRGBColorSpace), help });
const choice = (value, options, help) => ({ value, options, help });

/** Each part's uniforms, which its passes share, and those passes in the order of drawing. */
const parts = (image) => ({
{{#parts}}
  // {{partInComment}}
  {{partId}}: {
    uniforms: {
{{#uniforms}}
      {{name}}: {{#isNumber}}number({{value}}, {{min}}, {{max}}{{/isNumber}}{{#isColor}}color({{value}}{{/isColor}}{{#isChoice}}choice({{value}}, [{{#options}}'{{option}}'{{^isLast}}, {{/isLast}}{{/options}}]{{/isChoice}}, {{quotedHelp}}),
{{/uniforms}}
{{#maps}}
      {{name}}: image(new URL('./{{path}}', import.meta.url), {{isSrgb}}, '{{wrapU}}', '{{wrapV}}'{{#isNearest}}, { isNearest: true }{{/isNearest}}),
{{/maps}}
{{#ramps}}
      {{name}}: image(new URL('./{{path}}', import.meta.url), true, 'clamp', 'clamp', { hasMipmaps: {{isStepped}} }),
      {{name}}Scale: number({{scale}}, 0, 32, 'Multiplies the ramp'),
{{/ramps}}
    },
    passes: [
{{#passes}}
      { name: '{{id}}', shared: shader{{shader}}, pass: { isSurface: {{isSurface}}, isBlended: {{isBlended}}, isFarSide: {{isFarSide}}, isOverlay: {{isOverlay}}, isTwoSided: {{isTwoSided}}, isCutOut: {{isCutOut}}, isAlphaBlended: {{isAlphaBlended}} } },
{{/passes}}
    ],
  },
{{/parts}}
});

/** Promises new materials, with their images loaded: for each part's name, a list to give to `dress`. */
export async function loadMaterials() {
  // Unlike an <img>, a bitmap keeps the colour of its clear texels and ignores a file's gamma.
  const loader = new THREE.ImageBitmapLoader();
  const images = new Map();
  const loads = [];
  const image = (url, isSrgb, wrapU, wrapV, { hasMipmaps = true, isNearest = false } = {}) => {
    const key = [url, wrapU, wrapV, isNearest].join();
    if (!images.has(key)) {
      const texture = new THREE.Texture();
      texture.setValues({
        colorSpace: isSrgb ? THREE.SRGBColorSpace : THREE.NoColorSpace,
        wrapS: WRAPS[wrapU],
        wrapT: WRAPS[wrapV],
        minFilter: hasMipmaps ? THREE.LinearMipmapLinearFilter : THREE.LinearFilter,
        magFilter: isNearest ? THREE.NearestFilter : THREE.LinearFilter,
        anisotropy: isNearest ? 1 : 8,
        flipY: false,
      });
      loads.push(loader.loadAsync(url.href).then((bitmap) => Object.assign(texture, { image: bitmap, needsUpdate: true })));
      images.set(key, texture);
    }
    return { value: images.get(key) };
  };
  const materials = Object.entries(parts(image)).map(([part, { uniforms, passes }]) => [
    part,
    passes.map((pass) => new HalflightMaterial({ ...pass, uniforms })),
  ]);
  await Promise.all(loads);
  return Object.fromEntries(materials);
}

/**
 * Promises the baked model with its materials applied. Each part is a mesh that has the part's
 * name.
 */
export async function loadModel() {
  const [{ scene }, materials] = await Promise.all([
    new GLTFLoader().loadAsync(new URL('./{{mesh}}', import.meta.url).href),
    loadMaterials(),
  ]);
  for (const mesh of scene.getObjectsByProperty('isMesh', true)) {
    const own = materials[mesh.material.userData.halflight.id];
    if (own) dress(mesh, own);
  }
  return scene;
}
