package halflight.export;

import halflight.export.mesh.MeshBinding;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.technique.Pass;
import halflight.mesh.Part;
import halflight.shading.MaterialModel;
import java.util.List;
import java.util.Map;

/**
 * One pass over one part, as a material in an engine.
 *
 * @param id a {@link SafeText#name} that no other material has; a part's own surface has its {@code
 *     partId}
 * @param uniforms the technique's, then the wind's, then the part's
 * @param flags the constants that the pass branches on
 */
public record EngineMaterial(
    String id,
    String partId,
    Part part,
    PartShading shading,
    MeshBinding mesh,
    Pass pass,
    List<Uniform> uniforms,
    List<MapUniform> maps,
    List<RampUniform> ramps,
    Map<String, Boolean> flags) {

  /** The name of a pass's file in {@code shaders/pass}. */
  static String nameOf(Pass pass) {
    return pass.fragment().substring(0, pass.fragment().indexOf('.'));
  }

  public EngineMaterial withUniforms(List<Uniform> others) {
    return new EngineMaterial(id, partId, part, shading, mesh, pass, others, maps, ramps, flags);
  }

  /** "opaque", "window", "ground", "clouds" or "shell". */
  public String passName() {
    return nameOf(pass);
  }

  /** Whether it is the part's own surface, which casts its shadow. */
  public boolean isSurface() {
    return pass.mode() == Pass.Mode.SOLID || pass.mode() == Pass.Mode.NEAR_SIDE;
  }

  /** Whether the model's file blends it by its alpha, as for hair or glass. */
  public boolean isAlphaBlended() {
    return pass.mode() == Pass.Mode.SOLID && part.material().extras().isBlended();
  }

  /** Whether its vertices leave the mesh's surface, as a planet's do. */
  public boolean isDisplaced() {
    return pass.isDisplaced();
  }

  public MaterialModel model() {
    return modelOf(part, shading, maps);
  }

  static MaterialModel modelOf(Part part, PartShading shading, List<MapUniform> maps) {
    boolean hasMask = maps.stream().anyMatch(map -> map.slot() == Maps.MASK);
    return MaterialModel.of(shading.technique(), part.material(), hasMask);
  }

  /** Whether both its faces are drawn. */
  public boolean isTwoSided() {
    return pass.mode() == Pass.Mode.SOLID && part.material().doubleSided();
  }

  /**
   * For a template: {@code id}, {@code partId}, {@code partInComment}, {@code partInMarkdown},
   * {@code technique}, {@code description}; the lists {@code uniforms}, {@code maps} and {@code
   * ramps}; {@code order}, in which blended materials are drawn; and the flags {@code isSurface},
   * {@code isBlended} (premultiplied), {@code isFarSide} (only back faces are drawn), {@code
   * isOverlay} (it takes no shadows), {@code isDisplaced}, {@code isTwoSided}, those of its {@link
   * MaterialModel} and {@code isCutOut}. A cut-out that {@code isAlphaBlended} is better multiplied
   * by its coverage and blended. It also has {@code hasMoreUvs}, and its {@link MeshBinding}'s.
   */
  public TemplateFields fields() {
    boolean isSolid = pass.mode() == Pass.Mode.SOLID;
    boolean isOverlay = pass.mode() == Pass.Mode.OVERLAY;
    return mesh.putInto(new TemplateFields())
        .put("hasMoreUvs", flags.getOrDefault("has_more_uvs", false))
        .put("id", id)
        .put("partId", partId)
        .put("partInComment", SafeText.comment(part.name()))
        .put("partInMarkdown", SafeText.markdown(part.name()))
        .put("technique", shading.technique().params().name())
        .put("description", description())
        .put("uniforms", uniforms, Uniform::fields)
        .put("maps", maps, MapUniform::fields)
        .put("ramps", ramps, RampUniform::fields)
        .put("order", isSolid ? 0 : 1 + shading.technique().passes(shading.values()).indexOf(pass))
        .put("isSurface", isSurface())
        .put("isBlended", !isSolid)
        .put("isFarSide", pass.mode() == Pass.Mode.FAR_SIDE)
        .put("isOverlay", isOverlay)
        .put("isDisplaced", isDisplaced())
        .put("isAlphaBlended", isAlphaBlended())
        .put("isTwoSided", isTwoSided())
        .put("hasPlainLayers", model().hasPlainLayers())
        .put("hasClearcoat", model().hasClearcoat())
        .put("isCutOut", !isOverlay && part.material().alphaCutoff() > 0);
  }

  private String description() {
    return switch (pass.mode()) {
      case SOLID -> "The surface";
      case FAR_SIDE -> "The back faces, blended, before the near side";
      case NEAR_SIDE -> "The front faces, blended";
      case OVERLAY -> "The " + passName() + ": the same triangles again, moved out and blended";
    };
  }
}
