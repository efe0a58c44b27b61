package halflight.render.plan;

import halflight.look.Look;
import halflight.look.technique.Layer;
import halflight.look.technique.Pass;
import halflight.look.technique.Translucent;
import halflight.shading.Declarations;
import halflight.shading.MaterialModel;
import halflight.shading.ShaderText;
import java.util.LinkedHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All that a program's text depends on. Draws whose keys are equal share a program.
 *
 * @param fragment its entry point, a file in {@code shaders/host}
 * @param mesh what it draws; null for a triangle over the whole picture
 * @param isPosed whether the mesh comes from a {@link Motion}
 * @param isGathered whether its scattered light comes from {@code host/gather.frag}
 */
public record ProgramKey(
    String fragment,
    @Nullable MeshShader mesh,
    LightMasks lights,
    boolean hasPanorama,
    boolean isPosed,
    boolean isScenery,
    boolean isGathered,
    boolean hasWind) {

  /**
   * The pass that the host runs, for one variant.
   *
   * @param vertex a file in {@code shaders/pass}, as is {@code fragment}
   * @param layer as in {@code display.layer}
   * @param environment its type, since the script's own shaders lack the sky; empty if unlit
   */
  record MeshShader(
      String vertex,
      String fragment,
      boolean isOverlay,
      ShaderVariant variant,
      String layer,
      String environment) {}

  private ProgramKey(
      String fragment, @Nullable MeshShader mesh, LightMasks lights, boolean hasPanorama) {
    this(fragment, mesh, lights, hasPanorama, false, false, false, false);
  }

  public static ProgramKey screen(String fragment, LightMasks lights, boolean hasPanorama) {
    return new ProgramKey(fragment, null, lights, hasPanorama);
  }

  /** Shades a pass. An overlay takes no shadows. */
  static ProgramKey forward(
      Pass pass,
      ShaderVariant variant,
      String layer,
      String environment,
      LightMasks lights,
      boolean hasPanorama) {
    boolean isOverlay = pass.mode() == Pass.Mode.OVERLAY;
    return new ProgramKey(
        "forward.frag",
        new MeshShader(pass.vertex(), pass.fragment(), isOverlay, variant, layer, environment),
        isOverlay ? new LightMasks(lights.count(), lights.local(), 0, lights.sun()) : lights,
        hasPanorama);
  }

  /** Draws the same triangles, but only their depth. For most parts, no map has a say in that. */
  public static ProgramKey depth(Pass pass, ShaderVariant variant) {
    ShaderVariant needed =
        variant.isCutOut() || pass.isDisplaced()
            ? variant
            : ShaderVariant.opaque(variant.technique(), false, new LinkedHashMap<>());
    return unlit(
        variant.isCutOut() ? "cut-out.frag" : "depth.frag",
        new MeshShader(pass.vertex(), "", false, needed, Layer.FINAL, ""));
  }

  public static ProgramKey pick(Pass pass, ShaderVariant variant) {
    return unlit(
        "pick.frag",
        new MeshShader(pass.vertex(), pass.fragment(), false, variant, Layer.FINAL, ""));
  }

  /**
   * For a part of the model, which may be posed, or of the scenery. Programs for depth alone need
   * neither.
   */
  public ProgramKey of(PlacedPart part, boolean isPartPosed) {
    boolean hasBake = part.instance.scattering() != null && part.shaded.shading().scatters();
    return new ProgramKey(
        fragment, mesh, lights, hasPanorama, isPartPosed, part.isScenery, hasBake, part.hasWind);
  }

  /** For the depth of a part. */
  public ProgramKey ofDepth(PlacedPart part) {
    return new ProgramKey(fragment, mesh, lights, false, false, false, false, part.hasWind);
  }

  /** {@code files} gives the text at a path under {@code shaders/}. */
  public ShaderText vertexText(UnaryOperator<String> files) {
    if (mesh == null) {
      return text(files, "").include("host/screen.vert");
    }
    ShaderText text = text(files, mesh.vertex);
    return (hasWind ? text.include(Look.WIND_SHADER) : text)
        .include(
            mesh.variant.technique().isEquirectangular() ? "host/globe.vert" : "host/mesh.vert");
  }

  public ShaderText fragmentText(UnaryOperator<String> files) {
    ShaderText text = text(files, mesh == null ? "" : mesh.fragment);
    if (isScenery) {
      text.include("host/contact.glsl");
    }
    if (hasPanorama) {
      text.include("host/panorama.glsl");
    }
    if (isGathered && mesh != null && Translucent.SCATTERING.isShownIn(mesh.layer)) {
      text.include("host/gathered.glsl");
    }
    if (mesh != null && mesh.variant.technique().isEquirectangular()) {
      text.include("host/globe.glsl");
    }
    boolean isLayered = mesh != null && mesh.variant.isAlphaBlended();
    text.define(
        "layers",
        isLayered
            ? "#include \"host/layers.glsl\"\n"
            : "#define IS_PEELING false\n#define IS_IN_LAYER true\n");
    return text.include("host/" + fragment);
  }

  private static ProgramKey unlit(String fragment, MeshShader mesh) {
    return new ProgramKey(fragment, mesh, LightMasks.NONE, false);
  }

  private ShaderText text(UnaryOperator<String> files, String pass) {
    ShaderText text = new ShaderText(files).define("light-masks", lights.glsl());
    if (mesh != null) {
      text.define("pass", "#include \"pass/" + pass + "\"\n")
          .define("technique", Declarations.technique(mesh.variant.technique(), mesh.layer))
          .define("material-model", mesh.variant.model().glsl(mesh.layer))
          .define("more-tuning", MaterialModel.tuning(true, true))
          .define(
              "variant",
              Declarations.flag("is_overlay", mesh.isOverlay)
                  + Declarations.flag("is_posed", isPosed)
                  + mesh.variant.glsl());
    }
    return text;
  }
}
