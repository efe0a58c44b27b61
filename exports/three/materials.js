// {{titleInComment}}: the materials, with the Look's values. See README.md.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { dress } from './dress.js';
import { dressScene } from './dressScene.js';
import { center, sceneUnit, unit } from './scene.js';
import { time, usesLinearCanvas, usesLookToneMap } from './settings.js';
import { HalflightMaterial } from './webgl/HalflightMaterial.js';
{{#shaders}}
import shader{{index}} from './{{path}}';
{{/shaders}}

export { dress, time, usesLinearCanvas, usesLookToneMap };

const MODEL = new URL('./{{mesh}}', import.meta.url).href;
const WRAPS = { repeat: THREE.RepeatWrapping, clamp: THREE.ClampToEdgeWrapping, mirror: THREE.MirroredRepeatWrapping };

const number = (value, min, max, help) => ({ value, min, max, help });
const color = (r, g, b, help) => ({ value: new THREE.Color().setRGB(r, g, b, THREE.LinearSRGBColorSpace), help });
const choice = (value, options, help) => ({ value, options, help });

/** What GLTFLoader calls `TEXCOORD_n`. */
const uvSet = (n) => ['uv', 'uv1', 'uv2', 'uv3'][n] ?? `texcoord_${n}`;

/** For each part: how to find its meshes, the uniforms that its passes share, and those passes in the order of drawing. */
const parts = (image) => ({
{{#parts}}
  // {{partInComment}}
  {{partId}}: {
    binding: { exportedName: {{quotedMaterialName}}, originalName: {{quotedSourceMaterialName}}, isPosed: {{isPosed}}, needsTangents: {{needsTangents}} },
    uvSets: { first: uvSet({{uvSet0}}), second: uvSet({{uvSet1}}), third: uvSet({{uvSet2}}), bake: uvSet({{bakeUvSet}}) },
    uniforms: {
{{#uniforms}}
      {{name}}: {{#isNumber}}number({{value}}, {{min}}, {{max}}{{/isNumber}}{{#isColor}}color({{value}}{{/isColor}}{{#isChoice}}choice({{value}}, [{{#options}}'{{option}}'{{^isLast}}, {{/isLast}}{{/options}}]{{/isChoice}}, {{quotedHelp}}),
{{/uniforms}}
{{#maps}}
      {{name}}: image(new URL('./{{path}}', import.meta.url), {{isSrgb}}, '{{wrapU}}', '{{wrapV}}'{{#isNearest}}, { isNearest: true }{{/isNearest}}{{#isData}}, { hasMipmaps: false }{{/isData}}),
{{/maps}}
{{#ramps}}
      {{name}}: image(new URL('./{{path}}', import.meta.url), true, 'clamp', 'clamp', { hasMipmaps: {{isStepped}} }),
      {{name}}Scale: number({{scale}}, 0, 32, 'Multiplies the ramp'),
{{/ramps}}
    },
    passes: [
{{#passes}}
      { shared: shader{{shader}}, pass: { isSurface: {{isSurface}}, isBlended: {{isBlended}}, isFarSide: {{isFarSide}}, isOverlay: {{isOverlay}}, isTwoSided: {{isTwoSided}}, isCutOut: {{isCutOut}}, isAlphaBlended: {{isAlphaBlended}} } },
{{/passes}}
    ],
  },
{{/parts}}
});

/** The materials of the parts that the Look hides. */
const hiddenNames = {{hiddenMaterials}};

/**
 * Puts the Look on a loaded glTF scene: this export's model, or your own copy of it. It also turns on
 * the renderer's shadow maps. Promises the materials, as `loadMaterials` does.
 *
 * @param renderer may be left out for a WebGLRenderer
 */
export async function applyLook(scene, renderer) {
  const materials = await loadMaterials(renderer);
  await dressScene(scene.scene ?? scene, materials, hiddenNames, MODEL);
  if (renderer) renderer.shadowMap.enabled = true;
  return materials;
}

/** Promises this export's model with the Look on it, centred, in metres, and with its clips in `animations`. */
export async function loadModel(renderer) {
  const [{ scene, animations }, materials] = await Promise.all([new GLTFLoader().loadAsync(MODEL), loadMaterials(renderer)]);
  await dressScene(scene, materials, hiddenNames, MODEL);
  scene.scale.setScalar(unit / sceneUnit);
  scene.position.fromArray(center).multiplyScalar(-unit / sceneUnit);
  return Object.assign(new THREE.Group().add(scene), { animations });
}

/** Promises new materials, with their images loaded: for each part's name, a list to give to `dress`. */
export async function loadMaterials(renderer) {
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
        anisotropy: isNearest || !hasMipmaps ? 1 : 8,
        generateMipmaps: hasMipmaps,
        flipY: false,
      });
      loads.push(loader.loadAsync(url.href).then((bitmap) => Object.assign(texture, { image: bitmap, needsUpdate: true })));
      images.set(key, texture);
    }
    return { value: images.get(key) };
  };
  const defined = Object.entries(parts(image));
  const [Material] = await Promise.all([materialClassOf(renderer), ...loads]);
  const materialsOf = ({ passes, ...part }) => passes.map((pass) => new Material({ ...part, ...pass }));
  return Object.fromEntries(defined.map(([id, part]) => [id, materialsOf(part)]));
}

/** With no renderer, it goes by which build of three.js the page has imported. */
async function materialClassOf(renderer) {
  const isForNodes = renderer ? !renderer.isWebGLRenderer : !('WebGLRenderer' in THREE);
  return isForNodes ? (await import('./webgpu/HalflightNodeMaterial.js')).HalflightNodeMaterial : HalflightMaterial;
}
