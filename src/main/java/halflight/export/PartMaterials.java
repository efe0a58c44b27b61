package halflight.export;

import halflight.export.image.RampStrip;
import halflight.export.mesh.MeshBinding;
import halflight.export.mesh.MeshSetting;
import halflight.export.mesh.PartMesh;
import halflight.export.mesh.SourceModel;
import halflight.export.text.JsonText;
import halflight.export.text.SafeText;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.Placement;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.look.param.Ramp;
import halflight.look.param.RampParam;
import halflight.look.technique.Pass;
import halflight.look.technique.Plain;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.Roundness;
import halflight.scene.Material;
import halflight.scene.geometry.Vectors;
import halflight.shading.Declarations;
import halflight.shading.MaterialModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Resolves a Look on its model into a material for each pass over each part. */
public final class PartMaterials {
  /** Hidden ones too. */
  final List<ExportedPart> parts = new ArrayList<>();

  final List<EngineMaterial> materials = new ArrayList<>();

  /** Keyed by content, so that parts with equal ramps share a file. */
  final Map<String, RampUniform> ramps = new LinkedHashMap<>();

  final MapFiles images;
  final double mmPerUnit;

  private final Look look;
  private final Model model;
  private final Roundness roundness;
  private final Set<String> taken = new HashSet<>();

  PartMaterials(Look look, SourceModel source, MapFiles images) {
    this.look = look;
    this.images = images;
    model = source.model();
    mmPerUnit = new Placement(look.get(Look.PLACEMENT)).mmPerUnit(model.size());
    roundness = Roundness.of(model.mesh());
    MeshSetting setting = new MeshSetting(look, source.withScattering(look));
    // Reserve the parts' names first, so that no extra pass takes one.
    for (Part part : model.parts()) {
      parts.add(exported(ShownModel.part(look, part), setting));
    }
    parts.stream().filter(part -> part.shading().isVisible()).forEach(this::add);
  }

  private ExportedPart exported(Part part, MeshSetting setting) {
    PartShading shading = look.shading(part.name());
    List<SourceImage> maps = MapFiles.of(part, shading);
    boolean isGlobe =
        shading.technique().isEquirectangular() && !maps.isEmpty() && !hasOwnColor(part, shading);
    int normalMapSet =
        maps.stream()
            .filter(image -> image.slot().equals(Maps.NORMAL))
            .mapToInt(image -> image.texture().uvSet())
            .findFirst()
            .orElse(-1);
    String id = SafeText.unique(SafeText.name(part.name(), "Part"), taken);
    PartMesh mesh = new PartMesh(setting, parts.size(), part, isGlobe, normalMapSet);
    return new ExportedPart(
        id, part, shading, isGlobe, mesh, mesh.binding("maps/" + id + "_body.png"));
  }

  private static boolean hasOwnColor(Part part, PartShading shading) {
    return part.material().maps().containsKey(Maps.COLOR.name())
        && shading.maps().get(Maps.COLOR).file().equals(Maps.FROM_MODEL);
  }

  private void add(ExportedPart exported) {
    String partId = exported.id();
    Part part = exported.part();
    PartShading shading = exported.shading();
    MeshBinding mesh = exported.binding();
    List<Uniform> uniforms = Uniform.of(shading.technique().params(), shading.values());
    uniforms.addAll(Uniform.of(Look.WIND, look.get(Look.WIND)));
    uniforms.addAll(
        PartParams.uniforms(
            part.material(), shading.surface(), mmPerUnit, roundness.radius(), mesh.space()));
    List<MapUniform> maps = images.uniforms(exported, MapFiles.of(part, shading));
    maps.add(images.baked(exported));
    MaterialModel shaded = EngineMaterial.modelOf(part, shading, maps);
    uniforms.addAll(PlainLayerParams.uniforms(shaded, part.material(), shading.plain()));
    List<Param> filled = maps.stream().map(MapUniform::slot).toList();
    List<RampUniform> strips =
        Declarations.ramps(shading.technique().params()).stream()
            .map(param -> ramp(partId, shading, param))
            .toList();
    Map<String, Boolean> flags = flags(part, shading, filled);
    flags.put("has_clearcoat", shaded.hasClearcoat());
    flags.put("is_posed", mesh.isPosed());
    flags.put("is_scatter_baked", shading.scatters() && model.bake().values().length > 0);
    for (Pass pass : shading.technique().passes(shading.values())) {
      String passName = EngineMaterial.nameOf(pass);
      if (pass.isDrawnWith(filled.stream().map(Param::name).toList())) {
        String id =
            switch (pass.mode()) {
              case SOLID, NEAR_SIDE -> partId;
              case FAR_SIDE -> SafeText.unique(partId + "_far", taken);
              case OVERLAY -> SafeText.unique(partId + "_" + passName, taken);
            };
        materials.add(
            new EngineMaterial(
                id, partId, part, shading, mesh, pass, uniforms, maps, strips, flags));
      }
    }
  }

  private RampUniform ramp(String partId, PartShading shading, RampParam param) {
    Group params = shading.technique().params();
    Ramp ramp = shading.values().ramp(param);
    String path = "ramps/" + partId + "_" + param.name() + ".png";
    return ramps.computeIfAbsent(
        params.name() + param.name() + JsonText.of(shading.values().json(param)),
        unused -> new RampUniform(params, param, ramp.isStepped(), RampStrip.of(ramp::at), path));
  }

  private Map<String, Boolean> flags(Part part, PartShading shading, List<Param> filled) {
    Material own = part.material();
    Map<String, Boolean> flags = new LinkedHashMap<>();
    flags.put("is_cut_out", own.alphaCutoff() > 0);
    flags.put("is_two_sided", own.doubleSided());
    flags.put("is_alpha_blended", own.extras().isBlended());
    flags.put("is_unlit", own.extras().isUnlit() && shading.technique() instanceof Plain);
    flags.put("has_more_uvs", usesMoreUvs(look, part));
    // Engines read a 16-bit height map as they do any other.
    flags.put("has_slopes", false);
    flags.put("has_tangents", hasTangents(model.mesh(), part));
    flags.put(
        "has_users_alpha",
        own.alphaCutoff() > 0
            && MapFiles.of(part, shading).stream()
                .anyMatch(
                    image ->
                        List.of("color", "opacity").contains(image.slot().name())
                            && !image.isBuiltIn()));
    flags.put("is_ball", roundness.isBall());
    flags.put("has_vertex_colors", usesColorsAs("tint", look, model));
    flags.put("has_own_color", hasOwnColor(part, shading));
    for (Param slot : MapUniform.SLOTS) {
      flags.put("has_" + slot.name() + "_map", filled.contains(slot));
    }
    return flags;
  }

  /** Without them a shader finds its own frame, rather than trust one that an engine made up. */
  private static boolean hasTangents(Mesh mesh, Part part) {
    float[] tangents = mesh.tangents();
    for (int i = 0; tangents.length > 0 && i < part.indexCount(); i++) {
      int at = 4 * mesh.indices()[part.firstIndex() + i];
      if (Vectors.dot(tangents, at, tangents, at) > 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether the model has vertex colours, and the Look puts them to this use. */
  public static boolean usesColorsAs(String use, Look look, Model model) {
    return model.mesh().colors().length > 0 && look.values().is(Look.VERTEX_COLOR, use);
  }

  /** Whether a map of the part has another UV set or transform than its first map has. */
  private static boolean usesMoreUvs(Look look, Part part) {
    return MapFiles.of(part, look.shading(part.name())).stream()
        .anyMatch(image -> image.texture().uvSet() != 0);
  }
}
