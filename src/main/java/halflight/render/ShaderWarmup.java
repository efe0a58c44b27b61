package halflight.render;

import halflight.io.gltf.GltfMaps;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.technique.Layer;
import halflight.look.technique.Pass;

/**
 * Compiles, while a glTF file is still on its way, the programs that its opening bytes suggest. A
 * wrong guess costs nothing but the compiler's time.
 */
final class ShaderWarmup {
  private ShaderWarmup() {}

  /** The programs stay in the pool, among its spares. */
  static void compile(Resources resources, Look look, String opening) {
    Traits traits = new Traits();
    for (int i = 0; i < GltfMaps.KEYS.size(); i++) {
      if (opening.contains(GltfMaps.KEYS.get(i))) {
        String slot = GltfMaps.SLOTS.get(i);
        traits.addMap(slot, 0);
        traits.hasOwnColor |= slot.equals(Maps.COLOR.name());
      }
    }
    traits.isTwoSided = opening.contains("\"doubleSided\":true");
    Lighting lighting = new Lighting(look.lights());
    PartShading finish = look.shading("");
    for (Pass pass : finish.technique().passes(finish.values())) {
      new PassPrograms(resources, finish.technique(), pass, Layer.FINAL, traits, lighting);
    }
    new ScreenPrograms(resources, look, lighting);
    resources.release();
  }
}
