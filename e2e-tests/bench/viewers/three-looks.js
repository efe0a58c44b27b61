// The nearest that three.js's own materials and addons come to the other four presets.
import * as THREE from "three";
import { RoomEnvironment } from "three/addons/environments/RoomEnvironment.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Sky } from "three/addons/objects/Sky.js";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { UnrealBloomPass } from "three/addons/postprocessing/UnrealBloomPass.js";
import { lightDirection } from "../scenes.js";
import { applyMaterial, createView, fitted } from "./three-setup.js";

/** `mesh` is what Halflight's `bakedMesh()` gives, and `maps` the URLs that it fetched. */
export async function open(scene, preset, mesh, maps) {
  const map = async (name, colorSpace = THREE.NoColorSpace) => {
    const url = maps.findLast((fetched) => fetched.includes(`/${name}-`));
    if (!url) throw new Error(`${preset} has not fetched the map ${name}`);
    const texture = await new THREE.TextureLoader().loadAsync(url);
    const [wrapS, wrapT] = [THREE.RepeatWrapping, THREE.RepeatWrapping];
    return Object.assign(texture, {
      colorSpace,
      wrapS,
      wrapT,
      flipY: preset === "earth",
      anisotropy: 8,
    });
  };
  return LOOKS[preset](scene, geometry(mesh), mesh.parts, map);
}

/** A character with its file's own materials, playing its first clip. */
export async function openPlaying(scene) {
  const file = await new GLTFLoader().loadAsync(scene.model);
  const mixer = new THREE.AnimationMixer(file.scene);
  const model = applyMaterial(fitted(file.scene), (own) => own);
  mixer.clipAction(file.animations[0]).play();
  const view = createView(scene, model);
  return {
    ...view,
    draw(seconds) {
      mixer.setTime(seconds);
      view.draw(seconds);
    },
  };
}

const LOOKS = {
  alien(scene, shape, parts) {
    const skin = new THREE.MeshPhysicalMaterial({
      color: scene.look.alien.baseColor,
      roughness: 0.22,
      clearcoat: 1,
      transmission: 0.6,
      thickness: 0.1,
      ior: 1.4,
    });
    const inner = new THREE.MeshStandardMaterial({ color: "#301018", roughness: 0.1 });
    const materials = parts.map(({ name }) => (name in scene.look.parts ? inner : skin));
    return createView(scene, solid(shape, materials), bloom(scene, true));
  },

  async foliage(scene, shape, parts, map) {
    const { color, normal } = scene.look.parts.Bark.maps;
    const bark = new THREE.MeshStandardMaterial({
      map: await map(color, THREE.SRGBColorSpace),
      normalMap: await map(normal),
    });
    const leaves = translucent(await map("leaves-oak", THREE.SRGBColorSpace));
    const materials = parts.map(({ name }) => (name === "Bark" ? bark : leaves));
    const made = createView(scene, solid(shape, materials), bloom(scene, false));
    const sky = new Sky();
    sky.scale.setScalar(50);
    sky.material.uniforms.sunPosition.value.set(...lightDirection(scene.look.lights[0], 0));
    sky.material.uniforms.showSunDisc.value = 0;
    sky.material.onBeforeCompile = (shader) => {
      const end = "#include <tonemapping_fragment>";
      shader.fragmentShader = shader.fragmentShader.replace(
        end,
        `gl_FragColor.rgb *= 0.15;\n${end}`,
      );
    };
    made.scene.add(sky);
    return made;
  },

  lantern(scene, shape, parts) {
    const jade = new THREE.MeshPhysicalMaterial({
      color: scene.look.translucent.interiorColor,
      attenuationColor: scene.look.translucent.color,
      attenuationDistance: 0.3,
      roughness: 0.22,
      transmission: 0.6,
      thickness: 0.3,
    });
    const materials = parts.map(() => jade);
    return createView(scene, solid(shape, materials), bloom(scene, true));
  },

  async earth(scene, globe, _, map) {
    // Halflight's globe has no UVs. This one has them, and as many triangles.
    const rings = Math.round(Math.sqrt(globe.index.count / 12));
    const shape = new THREE.SphereGeometry(Math.sqrt(1 / 3), 2 * rings, rings, -Math.PI / 2);
    const height = await map("earth-height");
    const ground = new THREE.MeshPhysicalMaterial({
      map: await map("earth-color", THREE.SRGBColorSpace),
      bumpMap: height,
      displacementMap: height,
      displacementScale: 0.004,
      specularIntensityMap: await map("earth-water"),
      roughness: 0.4,
      emissiveMap: await map("earth-night"),
      emissive: "#806030",
    });
    const alphaMap = await map("earth-clouds");
    const clouds = new THREE.MeshStandardMaterial({ alphaMap, transparent: true });
    const layers = [ground, clouds, air(scene.look)].map((layer) => new THREE.Mesh(shape, layer));
    layers[1].scale.setScalar(1.01);
    layers[2].scale.setScalar(scene.look.planet.shellScale);
    return createView(scene, new THREE.Group().add(...layers));
  },
};

function geometry({ positions, normals, uvs, indices, parts }) {
  const shape = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices, 1));
  shape.setAttribute("position", new THREE.BufferAttribute(positions, 3));
  shape.setAttribute("normal", new THREE.BufferAttribute(normals, 3));
  if (uvs.length > 0) shape.setAttribute("uv", new THREE.BufferAttribute(uvs, 2));
  for (const [i, part] of parts.entries()) shape.addGroup(part.firstIndex, part.indexCount, i);
  return shape;
}

function solid(shape, materials) {
  return Object.assign(new THREE.Mesh(shape, materials), { castShadow: true, receiveShadow: true });
}

/** three.js has no leaf material, so its users add a line to the standard one. */
function translucent(map) {
  const cutOut = { map, alphaTest: 0.5, alphaToCoverage: true, side: THREE.DoubleSide };
  const glow = `reflectedLight.directDiffuse += 0.4 * diffuseColor.rgb * directLight.color
    * pow(saturate(-dot(geometryViewDir, directLight.direction)), 12.0);`;
  const onBeforeCompile = (shader) => {
    const lit = "#include <lights_fragment_begin>";
    shader.fragmentShader = shader.fragmentShader.replace(lit, `${lit}\n${glow}`);
  };
  return Object.assign(new THREE.MeshStandardMaterial(cutOut), { onBeforeCompile });
}

function air(look) {
  return new THREE.ShaderMaterial({
    uniforms: {
      tint: { value: new THREE.Color(look.planet.tint) },
      toSun: { value: new THREE.Vector3(...lightDirection(look.lights[0], 0)) },
    },
    vertexShader: `varying vec3 N, V;
      void main() {
        vec4 world = modelMatrix * vec4(position, 1.0);
        N = mat3(modelMatrix) * normal;
        V = cameraPosition - world.xyz;
        gl_Position = projectionMatrix * viewMatrix * world;
      }`,
    fragmentShader: `varying vec3 N, V;
      uniform vec3 tint, toSun;
      void main() {
        float rim = pow(1.0 - abs(dot(normalize(N), normalize(V))), 3.0);
        gl_FragColor = vec4(tint, rim * smoothstep(-0.2, 0.4, dot(normalize(N), toSun)));
        #include <colorspace_fragment>
      }`,
    transparent: true,
  });
}

/** These three presets have bloom; two also reflect a studio. */
function bloom({ size, look }, hasStudio) {
  return (renderer, scene, camera) => {
    if (hasStudio) {
      scene.environment = new THREE.PMREMGenerator(renderer).fromScene(
        new RoomEnvironment(),
      ).texture;
      scene.environmentIntensity = 0.2;
    }
    const samples = new THREE.WebGLRenderTarget(...size, { type: THREE.HalfFloatType, samples: 4 });
    const composer = new EffectComposer(renderer, samples);
    composer.addPass(new RenderPass(scene, camera));
    composer.addPass(new UnrealBloomPass(new THREE.Vector2(...size), look.display.bloom / 4, 0, 1));
    composer.addPass(new OutputPass());
    return () => composer.render();
  };
}
