package halflight.export.limit;

import halflight.export.text.TemplateFields;
import halflight.look.Animation;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.Wind;
import halflight.look.param.MapParam;
import halflight.look.technique.Pass;
import halflight.look.technique.Techniques;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.ShownMaterial;
import halflight.scene.Material;
import halflight.shading.Declarations;
import halflight.shading.MaterialModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What a Look uses on its model, as the flags that an engine's limits are chosen by. */
final class LookFeatures {
  private record ShownPart(PartShading shading, Material material) {
    boolean hasMap(MapParam slot) {
      String file = shading.maps().get(slot).file();
      return file.equals(Maps.FROM_MODEL)
          ? material.maps().containsKey(slot.name())
          : !file.equals(Maps.NONE);
    }

    boolean hasPass(Pass.Mode mode) {
      return shading.technique().passes(shading.values()).stream()
          .anyMatch(pass -> pass.mode() == mode);
    }

    MaterialModel model() {
      return MaterialModel.of(shading.technique(), material, hasMap(Maps.MASK));
    }

    boolean isBlended() {
      return material.alphaCutoff() > 0 && material.extras().isBlended();
    }
  }

  private final TemplateFields flags = new TemplateFields();
  private final List<ShownPart> parts = new ArrayList<>();

  private LookFeatures() {}

  /** Each technique has a flag too, such as {@code usesHair}. A hidden part counts for nothing. */
  static TemplateFields of(Look look, Model model) {
    LookFeatures features = new LookFeatures();
    for (Part part : model.parts()) {
      PartShading given = look.shading(part.keyIn(look));
      PartShading shading = ShownMaterial.withAlphaFound(part.material(), given, name -> false);
      if (shading.isVisible()) {
        features.parts.add(new ShownPart(shading, ShownMaterial.of(part.material(), shading)));
      }
    }
    features.addParts();
    List<Light> lights = look.lights().stream().map(Light::new).toList();
    return features
        .flags
        .put("usesLamps", lights.stream().anyMatch(light -> light.isLocal))
        .put("usesShadows", lights.stream().anyMatch(light -> light.castsShadow))
        .put("usesLampShadows", lights.stream().anyMatch(each -> each.isLocal && each.castsShadow))
        .put("usesPanorama", look.hasPanorama())
        .put("usesWind", look.get(Look.WIND).get(Wind.STRENGTH) > 0)
        .put("usesInPlace", look.get(Look.ANIMATION).get(Animation.IN_PLACE))
        .put("usesRig", model.rig().length > 0)
        .put("usesVertexColors", model.mesh().colors().length > 0);
  }

  private void addParts() {
    for (String name : Techniques.names()) {
      add(
          "uses" + Declarations.capitalized(name),
          part -> part.shading.technique().params().name().equals(name));
    }
    add("usesGlow", part -> part.shading.technique().reachMm(part.shading.values()) > 0);
    add("usesBlend", ShownPart::isBlended);
    add("usesCutOut", part -> part.material.alphaCutoff() > 0 && !part.isBlended());
    add("usesWindows", part -> part.hasPass(Pass.Mode.NEAR_SIDE));
    add("usesRings", part -> part.hasPass(Pass.Mode.OVERLAY) && part.hasMap(Maps.RINGS));
    add("usesVolume", part -> part.shading.scatters());
    add("usesMask", part -> part.model().isMasked());
    add("usesClearcoat", part -> part.model().hasClearcoat());
    add("usesSheen", part -> part.model().hasSheen());
    add("usesHeightMap", part -> part.hasMap(Maps.HEIGHT));
    add("usesNormalMap", part -> part.hasMap(Maps.NORMAL));
  }

  private void add(String flag, Predicate<ShownPart> uses) {
    flags.put(flag, parts.stream().anyMatch(uses));
  }
}
