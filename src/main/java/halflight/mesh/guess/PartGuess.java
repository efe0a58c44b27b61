package halflight.mesh.guess;

import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.guess.PartSurvey.Sample;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The overrides that a new model's parts get in a Look. */
public final class PartGuess {
  /** Each map that is read delays the first picture. */
  private static final int MOST_MAPS = 16;

  /** An iris's width, as a share of an eyeball's and of a mesh that holds little else. */
  private static final double IRIS_OF_BALL = 0.45;

  private static final double IRIS_OF_OWN_MESH = 0.8;

  private static final Map<String, Object> HIDDEN = Map.of("surface", Map.of("visible", false));

  /** Smooth, with light and soft shadows. */
  private static final Map<String, Object> CARTOON_SKIN =
      Map.of(
          "skin",
          Map.of(
              "pores",
              0.0,
              "flatStrength",
              0.5,
              "shadowPosition",
              -0.1,
              "scatterMm",
              5.0,
              "bounce",
              2.0),
          "surface",
          Map.of("occlusion", 0.2));

  /** Its white lies deep behind the face, where the bake would turn it grey. */
  private static final Map<String, Object> CARTOON_EYE = Map.of("lidShade", 0.2, "glintSize", 10.0);

  private final Model model;
  private final List<PartKind> named;

  public PartGuess(Model model) {
    this.model = model;
    named = NamedKinds.of(model.parts());
  }

  /** The colour maps that {@link #json} should be given. If names tell all, there are none. */
  public List<Texture> wantedMaps() {
    Map<String, Texture> maps = new LinkedHashMap<>();
    boolean isUndecided = named.contains(PartKind.UNKNOWN);
    int skin = SurveyedKinds.mainSkin(model, named);
    for (int i = 0; isUndecided && i < named.size(); i++) {
      Texture map = model.parts().get(i).material().maps().get("color");
      boolean isWanted = named.get(i) == PartKind.UNKNOWN || i == skin;
      if (isWanted && map != null && maps.size() < MOST_MAPS) {
        maps.put(map.name(), map);
      }
    }
    return new ArrayList<>(maps.values());
  }

  /**
   * {@code flesh} holds a Look's {@code parts} for skin and the alien, and {@code other} those for
   * any other technique. {@code subject} is {@code figure}, {@code plant} or empty.
   *
   * @param maps by the texture's name
   */
  public Map<String, Object> json(Map<String, SmallMap> maps) {
    List<PartSurvey> surveys = new ArrayList<>();
    for (Part part : model.parts()) {
      Texture map = part.material().maps().get("color");
      SmallMap pixels = maps.getOrDefault(map == null ? "" : map.name(), SmallMap.WHITE);
      surveys.add(new PartSurvey(model.mesh(), part, pixels));
    }
    List<PartKind> kinds = SurveyedKinds.of(model, surveys, named, true);
    Map<String, Object> json = new LinkedHashMap<>();
    json.put(
        "subject",
        SurveyedKinds.isPlant(kinds) ? "plant" : SurveyedKinds.isFigure(kinds) ? "figure" : "");
    json.put("flesh", overrides(kinds, surveys));
    json.put("other", overrides(SurveyedKinds.of(model, surveys, named, false), surveys));
    return json;
  }

  /** If no part would be left for the Look's technique, the plain ones take it. */
  private Map<String, Object> overrides(List<PartKind> kinds, List<PartSurvey> surveys) {
    boolean isTechniqueShown =
        kinds.contains(PartKind.SKIN)
            || kinds.contains(PartKind.LEAF)
            || kinds.contains(PartKind.UNKNOWN);
    boolean isCartoon = isCartoon(kinds);
    Map<String, Object> parts = new LinkedHashMap<>();
    for (int i = 0; i < kinds.size(); i++) {
      Part part = model.parts().get(i);
      switch (kinds.get(i)) {
        case HAIR -> parts.put(part.name(), hair(surveys.get(i)));
        // They are too short for a band, which would only turn them grey.
        case BROW -> parts.put(part.name(), shadedAs("hair", Map.of("shine", 0.2, "glow", 0.2)));
        case EYE_SHELL ->
            parts.put(
                part.name(),
                hidesEye(part, kinds)
                    ? HIDDEN
                    : eye(part, surveys.get(i), IRIS_OF_BALL, isCartoon));
        case EYE -> parts.put(part.name(), eye(part, surveys.get(i), IRIS_OF_BALL, isCartoon));
        case IRIS -> parts.put(part.name(), eye(part, surveys.get(i), IRIS_OF_OWN_MESH, isCartoon));
        case PLAIN, BARK -> {
          if (isTechniqueShown) {
            parts.put(part.name(), shadedAs("plain", Map.of()));
          }
        }
        case SKIN -> {
          if (isCartoon) {
            parts.put(part.name(), CARTOON_SKIN);
          }
        }
        case MOUTH, LEAF, UNKNOWN -> {}
      }
    }
    return parts;
  }

  /** Its skin is meant to be unlit, or its irises are cards. */
  private boolean isCartoon(List<PartKind> kinds) {
    for (int i = 0; i < kinds.size(); i++) {
      Material material = model.parts().get(i).material();
      if (kinds.get(i) == PartKind.SKIN
          ? material.extras().isUnlit()
          : kinds.get(i) == PartKind.IRIS
              && material.alphaCutoff() > 0
              && material.maps().containsKey("color")) {
        return true;
      }
    }
    return false;
  }

  /** An export often leaves a cornea or a tear line opaque, with nothing painted on it. */
  private static boolean hidesEye(Part shell, List<PartKind> kinds) {
    Material material = shell.material();
    return (material.alphaCutoff() == 0 || material.baseColor()[3] > 0.7)
        && !material.maps().containsKey("color")
        && (kinds.contains(PartKind.EYE) || kinds.contains(PartKind.IRIS));
  }

  /** Strips that hang along v need no search of their maps, which is slower and less even. */
  private static Map<String, Object> hair(PartSurvey survey) {
    boolean isStrips = survey.share(Sample::hangsByV) > 0.6;
    return shadedAs("hair", isStrips ? Map.of("followMaps", 0.0) : Map.of());
  }

  /** With the iris's size in its map, which may be an atlas. */
  private Map<String, Object> eye(
      Part part, PartSurvey survey, double irisShare, boolean isCartoon) {
    double width = 0;
    for (PieceBox piece : PieceBox.of(model.mesh(), part)) {
      width = Math.max(width, piece.width());
    }
    // UVs give the front of an eye the most room.
    double size = irisShare * width * survey.quantile(0.8, Sample::uPerUnit).uPerUnit();
    Map<String, Object> values = new LinkedHashMap<>(isCartoon ? CARTOON_EYE : Map.of());
    if (size >= 0.01 && size <= 1) {
      values.put("irisSize", Math.rint(1000 * size) / 1000);
    }
    return shadedAs("eye", values);
  }

  private static Map<String, Object> shadedAs(String technique, Map<String, Object> values) {
    Map<String, Object> overrides = new LinkedHashMap<>();
    overrides.put("technique", technique);
    if (!values.isEmpty()) {
      overrides.put(technique, values);
    }
    return overrides;
  }
}
