package halflight.render.plan;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.shading.MaterialModel;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Look with all that it names at hand.
 *
 * @param instances the model, then each piece of scenery
 * @param panorama the environment, unless that is generated
 * @param motion of the model, if it has a rig
 */
public record ResolvedScene(
    Look look, List<Instance> instances, @Nullable ImageSource panorama, @Nullable Motion motion) {
  /**
   * A mesh, and how each of its visible parts is shaded.
   *
   * @param scattering the bake of how light gets through it, once there is one
   */
  public record Instance(
      Model model, boolean castsShadow, List<ShadedPart> parts, @Nullable Object scattering) {}

  /** A part with its shown material, and the images in its map slots by the slots' names. */
  public record ShadedPart(
      Part part, PartShading shading, Map<String, ? extends ImageSource> maps) {
    public MaterialModel model() {
      return MaterialModel.of(
          shading.technique(), part.material(), maps.containsKey(Maps.MASK.name()));
    }
  }

  public Model model() {
    return instances.get(0).model;
  }
}
