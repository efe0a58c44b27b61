import * as TSL from 'three/tsl';
import * as THREE from 'three/webgpu';
import { kindOf, sizeOf } from '../settings.js';

const { expression, float, If, Loop, uniform, vec3 } = TSL;

const toWorld = (direction) => TSL.cameraWorldMatrix.mul(TSL.vec4(direction, 0)).xyz;

/** WebGPURenderer's lights, shadow maps and environment, as host.js takes them. */
export class HalflightLightingModel extends THREE.LightingModel {
  /** @param point the pixel's position in the world */
  constructor(library, point) {
    super();
    Object.assign(this, { library, point });
    /** For the environment and each ambient or hemisphere light, its radiance by direction and roughness. */
    this.surroundings = [];
  }

  isRequired() {
    return this.library !== null;
  }

  direct({ lightNode, lightDirection }, builder) {
    const { light } = lightNode;
    if (!light || kindOf(light) < 0) return;
    const lights = builder.lightsNode.getLights();
    const size = uniform(0).onRenderUpdate(() => sizeOf(light, lights));
    // The colour that three.js passes already has the shadow and the falloff in it.
    const color = vec3(lightNode.baseColorNode ?? lightNode.colorNode);
    const toLamp = TSL.lightPosition(light).sub(this.point);
    if (light.isPointLight || light.isSpotLight) {
      const beam = light.isSpotLight
        ? this.library.call('spotBeam', toLamp, toWorld(TSL.lightTargetDirection(light)), lightNode.coneCosNode, lightNode.penumbraCosNode)
        : float(1);
      this.library.call('beginLamp', toLamp, color, size, lightNode.cutoffDistanceNode, lightNode.decayExponentNode, beam);
    } else {
      this.library.call('beginSun', toWorld(lightDirection), color, size);
    }
    if (light.castShadow && lightNode.shadowNode && builder.object.receiveShadow && builder.renderer.shadowMap.enabled) {
      this.addShadow(lightNode, toLamp, builder.renderer);
    }
    this.library.call('addLight');
  }

  /** three.js's own node draws the map, and compares each tap with it. */
  addShadow({ light, shadowNode }, toLamp, renderer) {
    const texel = uniform(0).onObjectUpdate(({ object }) => texelOf(light, object));
    const radius = uniform(0).onRenderUpdate(() => light.shadow.radius);
    const intensity = uniform(0).onRenderUpdate(() => light.shadow.intensity);
    this.library.call('beginShadow', light.isPointLight || light.isSpotLight ? texel.mul(toLamp.length()) : texel, radius);
    const flatTap = ({ shadowCoord, shadow, ...inputs }) => {
      const place = this.library.call('tapInMap', shadowCoord.xy, TSL.reference('mapSize', 'vec2', shadow));
      return TSL.BasicShadowFilter({ ...inputs, shadowCoord: vec3(place, shadowCoord.z) });
    };
    const oneTap = light.isPointLight ? TSL.BasicPointShadowFilter : flatTap;
    const shadowFilter = renderer.shadowMap.type === THREE.VSMShadowMap ? undefined : oneTap;
    Loop({ start: 0, end: expression('SHADOW_TAPS', 'int'), name: 'tap' }, ({ tap }) => {
      If(this.library.call('needsShadowTap', tap), () => {
        const shadowPositionWorld = this.library.call('shadowTap', tap);
        const faded = float(shadowNode.context({ shadowPositionWorld, shadowFilter }));
        // The node has already applied the intensity, which would hide a caster from the search.
        this.library.call('addShadowTap', tap, faded.oneMinus().div(intensity.max(1e-3)).oneMinus());
      });
    });
    this.library.call('endShadow', intensity);
  }

  indirectRadiance(radianceAt) {
    this.surroundings.push(radianceAt);
  }

  /** At a roughness of 1, radiance is what white Lambert would show. */
  indirect(builder) {
    if (builder.environmentNode) this.surroundings.push(environmentOf(builder.environmentNode));
    const along = (direction, roughness) => this.surroundings.reduce((sum, radianceAt) => sum.add(radianceAt(direction, roughness)), vec3(0));
    const normal = this.library.call('shadingNormal');
    const mirrors = [false, true].map((isCoat) => this.library.call('mirrored', TSL.bool(isCoat)));
    const reflections = mirrors.map((mirror) => along(mirror.xyz, mirror.w));
    this.library.call('addAmbient', along(normal, float(1)), along(normal.negate(), float(1)), ...reflections);
  }
}

function environmentOf(node) {
  const filtered = node.isTextureNode ? TSL.pmremTexture(node.value) : node;
  if (node.isTextureNode) {
    // The scene's texture can change with no new build of the material.
    TSL.OnBeforeObjectUpdate((frame) => {
      if (filtered.value === node.value) return;
      filtered.value = node.value;
      filtered.updateBefore(frame);
    });
  }
  return (direction, roughness) =>
    vec3(TSL.isolate(filtered.context({ getUV: () => direction, getTextureLevel: () => roughness }))).mul(TSL.materialEnvIntensity);
}

const place = new THREE.Vector3();

/** A shadow texel's width in the world; for a lamp, at a distance of 1. A sun's is that of the object's cascade. */
function texelOf({ shadow, isSunLight }, object) {
  let { camera } = shadow;
  for (let cascade = 0; isSunLight && cascade < shadow.getViewportCount(); cascade++) {
    camera = shadow.getCamera(cascade);
    place.setFromMatrixPosition(object.matrixWorld).project(camera);
    if (Math.max(Math.abs(place.x), Math.abs(place.y)) < 1) break;
  }
  return 2 / (camera.projectionMatrix.elements[5] * shadow.mapSize.y);
}
