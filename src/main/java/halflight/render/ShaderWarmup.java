package halflight.render;

import halflight.io.gltf.GltfMaps;
import halflight.look.Look;
import halflight.look.PartShading;
import halflight.look.technique.Pass;
import halflight.render.gl.ResourceScope;
import halflight.render.plan.ProgramKey;
import halflight.render.plan.ResolvedScene;
import halflight.render.plan.ScenePlan;
import halflight.render.plan.ShaderVariant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Compiles, while a glTF file is still on its way, the programs that its opening bytes suggest. A
 * wrong guess costs nothing but the compiler's time.
 */
final class ShaderWarmup {
  private ShaderWarmup() {}

  /** The programs stay in the pool, among its spares. */
  static void compile(ResourceScope resources, Look look, String opening) {
    Map<String, Integer> uvSets = new LinkedHashMap<>();
    for (int i = 0; i < GltfMaps.KEYS.size(); i++) {
      if (opening.contains(GltfMaps.KEYS.get(i))) {
        uvSets.put(GltfMaps.SLOTS.get(i), 0);
      }
    }
    PartShading shading = look.shading("");
    boolean isTwoSided = opening.contains("\"doubleSided\":true");
    ShaderVariant variant = ShaderVariant.opaque(shading.technique(), isTwoSided, uvSets);
    ScenePlan empty =
        new ScenePlan(
            new ResolvedScene(look, List.of(), null, null), model -> resources.mesh(model).bounds);
    for (Pass pass : shading.technique().passes(shading.values())) {
      resources.program(empty.forwardProgram(pass, variant), false);
      resources.program(ProgramKey.depth(pass, variant), false);
    }
    // The passes ask for the programs that do not depend on the model.
    new GpuScene(empty, resources).release();
  }
}
