package halflight.export;

import halflight.look.Finish;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.Placement;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.look.param.Ramp;
import halflight.look.param.RampParam;
import halflight.look.technique.Pass;
import halflight.look.technique.Plain;
import halflight.mesh.Material;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.Roundness;
import halflight.shading.Declarations;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Resolves a Look on its model into a material for each pass over each part. */
final class PartMaterials {
  final List<String> ids = new ArrayList<>();
  final List<EngineMaterial> materials = new ArrayList<>();

  /** By what they hold, so that parts whose ramps are alike share a file. */
  final Map<String, RampUniform> ramps = new LinkedHashMap<>();

  final Images images;
  final double mmPerUnit;

  private final Look look;
  private final Model model;
  private final Roundness roundness;
  private final Set<String> taken = new HashSet<>();

  PartMaterials(Look look, Model model, Images images) {
    this.look = look;
    this.model = model;
    this.images = images;
    mmPerUnit = new Placement(look.get(Look.PLACEMENT)).mmPerUnit(model.size());
    roundness = Roundness.of(model.mesh());
    // The parts take their names before any further pass can.
    for (Part part : model.parts()) {
      ids.add(SafeText.unique(SafeText.name(part.name(), "Part"), taken));
    }
    for (int i = 0; i < ids.size(); i++) {
      add(ids.get(i), model.parts().get(i));
    }
  }

  private void add(String partId, Part part) {
    Finish finish = look.finish(part.name());
    List<Uniform> uniforms = Uniform.of(finish.technique().params(), finish.values());
    uniforms.addAll(Uniform.of(Look.WIND, look.get(Look.WIND)));
    uniforms.addAll(PartParams.uniforms(part.material(), mmPerUnit, roundness.radius()));
    List<MapUniform> maps = images.uniforms(partId, part, finish);
    List<Param> filled = maps.stream().map(MapUniform::slot).toList();
    List<RampUniform> strips =
        Declarations.ramps(finish.technique().params()).stream()
            .map(param -> ramp(partId, finish, param))
            .toList();
    Map<String, Boolean> flags = flags(part.material(), finish, filled);
    for (Pass pass : finish.technique().passes(finish.values())) {
      String glue = EngineMaterial.glueOf(pass);
      if (!glue.equals(Maps.CLOUDS.name()) || filled.contains(Maps.CLOUDS)) {
        String id =
            switch (pass.mode()) {
              case SOLID, NEAR_SIDE -> partId;
              case FAR_SIDE -> SafeText.unique(partId + "_far", taken);
              case VEIL -> SafeText.unique(partId + "_" + glue, taken);
            };
        materials.add(
            new EngineMaterial(id, partId, part, finish, pass, uniforms, maps, strips, flags));
      }
    }
  }

  private RampUniform ramp(String partId, Finish finish, RampParam param) {
    Group params = finish.technique().params();
    Ramp ramp = finish.values().ramp(param);
    String path = "ramps/" + partId + "_" + param.name() + ".png";
    return ramps.computeIfAbsent(
        params.name() + param.name() + JsonText.of(finish.values().json(param)),
        unused -> new RampUniform(params, param, ramp.isStepped(), Strip.of(ramp::at), path));
  }

  private Map<String, Boolean> flags(Material own, Finish finish, List<Param> filled) {
    Map<String, Boolean> flags = new LinkedHashMap<>();
    flags.put("is_cut_out", own.alphaCutoff() > 0);
    flags.put("is_two_sided", own.doubleSided());
    flags.put("is_sheer", own.extras().isBlended());
    flags.put("is_unlit", own.extras().isUnlit() && finish.technique() instanceof Plain);
    flags.put("is_ball", roundness.isBall());
    flags.put("has_vertex_colors", VertexLayout.usesColorsAs("tint", look, model));
    flags.put(
        "has_own_color",
        filled.contains(Maps.COLOR)
            && finish.maps().get(Maps.COLOR).file().equals(Maps.FROM_MODEL));
    for (Param slot : Images.SLOTS) {
      flags.put("has_" + slot.name() + "_map", filled.contains(slot));
    }
    return flags;
  }
}
