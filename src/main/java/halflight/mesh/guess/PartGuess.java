package halflight.mesh.guess;

import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.RealHeight;
import halflight.mesh.guess.PartSurvey.Sample;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The overrides that a new model's parts get in a Look. */
public final class PartGuess {
  /** Each map that is read delays the first picture. */
  private static final int MOST_MAPS = 16;

  /** An iris's width, as a share of an eyeball's and of a mesh that holds little else. */
  private static final double IRIS_OF_BALL = 0.45;

  private static final double IRIS_OF_OWN_MESH = 0.8;

  private final Model model;
  private final List<PartKind> named;

  public PartGuess(Model model) {
    this.model = model;
    named = NamedKinds.of(model.parts());
  }

  /**
   * The colour maps that {@link #json} should be given. If names tell all, only the skin's and the
   * hair's.
   */
  public List<Texture> wantedMaps() {
    Map<String, Texture> maps = new LinkedHashMap<>();

    int skin = SurveyedKinds.mainSkin(model, named);
    for (int i = 0; i < named.size(); i++) {
      Texture map = model.parts().get(i).material().maps().get("color");
      boolean isWanted =
          named.get(i) == PartKind.UNKNOWN || named.get(i) == PartKind.HAIR || i == skin;
      if (isWanted && map != null && maps.size() < MOST_MAPS) {
        maps.put(map.name(), map);
      }
    }
    return new ArrayList<>(maps.values());
  }

  /**
   * {@code flesh} holds a Look's {@code parts} for skin and the alien, and {@code other} those for
   * any other technique. {@code subject} is {@code figure}, {@code plant} or empty, and for the
   * first two, {@code setup} is the partial Look that suits them.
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
    json.put("subject", "");
    if (SurveyedKinds.isPlant(kinds)) {
      json.put("subject", "plant");
      json.put("setup", fitted(SubjectLook.ofPlant(), /* isPlant= */ true));
    } else if (isFigure(kinds)) {
      json.put("subject", "figure");
      json.put("setup", fitted(figureSetup(kinds, surveys), /* isPlant= */ false));
    }
    json.put("flesh", overrides(kinds, surveys));
    json.put("other", overrides(SurveyedKinds.of(model, surveys, named, false), surveys));
    return json;
  }

  /**
   * With a camera and the real height. At that of the presets' head, a whole figure's arms would
   * glow and its strands be ropes. A figure's unit is whichever fits, but a plant may be of any
   * size.
   */
  private Map<String, Object> fitted(Map<String, Object> setup, boolean isPlant) {
    setup.put("camera", SubjectLook.camera(model.size()));
    double mm =
        RealHeight.mm(model.size()[1], /* isUnitless= */ !isPlant, /* mayBeTall= */ isPlant);
    if (mm > 0) {
      setup.put("placement", Map.of("heightMm", mm));
    }
    return setup;
  }

  /** One that is named as skin and as clothes counts too: its hair and eyes may be painted on. */
  private boolean isFigure(List<PartKind> kinds) {
    return SurveyedKinds.isFigure(kinds)
        || (named.contains(PartKind.SKIN) && named.contains(PartKind.PLAIN));
  }

  /** Unpainted skin is shown in the technique's bare colour, so its own says nothing. */
  private Map<String, Object> figureSetup(List<PartKind> kinds, List<PartSurvey> surveys) {
    int skin = SurveyedKinds.mainSkin(model, kinds);
    if (skin < 0 || isUnpainted(surveys.get(skin))) {
      return SubjectLook.ofFigure(0, 0, isCartoon(kinds));
    }
    Sample usual = surveys.get(skin).quantile(0.7, Sample::green);
    return SubjectLook.ofFigure(usual.red(), usual.green(), isCartoon(kinds));
  }

  /** White or pale grey all over, as a mesh is that has no material. */
  private static boolean isUnpainted(PartSurvey survey) {
    return survey.share(Sample::isBlank) > 0.99;
  }

  /** If no part would be left for the Look's technique, the plain ones take it. */
  private Map<String, Object> overrides(List<PartKind> kinds, List<PartSurvey> surveys) {
    boolean isTechniqueShown =
        kinds.contains(PartKind.SKIN)
            || kinds.contains(PartKind.LEAF)
            || kinds.contains(PartKind.UNKNOWN);
    boolean isCartoon = isCartoon(kinds);
    boolean hasCartoonFace = isCartoon && hasOwnFace(kinds, surveys);
    Map<String, Object> parts = new LinkedHashMap<>();
    for (int i = 0; i < kinds.size(); i++) {
      Part part = model.parts().get(i);
      switch (kinds.get(i)) {
        case HAIR -> parts.put(part.name(), hair(part, surveys.get(i), isCartoon));
        // They are too short for a band, which would only turn them grey.
        case BROW -> {
          Map<String, Object> values = bare(part, surveys.get(i), PartValues.BARE_HAIR);
          values.putAll(Map.of("shine", 0.2, "sheen", 0.2, "glow", 0.2, "wrap", 0.2));
          values.putAll(isCartoon ? Map.of("color", PartValues.CARTOON_HAIR_COLOR) : Map.of());
          parts.put(part.name(), shadedAs("hair", values));
        }
        case EYE_SHELL ->
            parts.put(
                part.name(),
                hidesEye(part, kinds)
                    ? PartValues.HIDDEN
                    : eye(part, surveys.get(i), IRIS_OF_BALL, isCartoon));
        case EYE -> parts.put(part.name(), eye(part, surveys.get(i), IRIS_OF_BALL, isCartoon));
        case IRIS -> parts.put(part.name(), eye(part, surveys.get(i), IRIS_OF_OWN_MESH, isCartoon));
        case BARK -> {
          if (isTechniqueShown) {
            Map<String, Object> bark =
                shadedAs("plain", bare(part, surveys.get(i), PartValues.BARE_BARK));
            bark.put("surface", PartValues.AMONG_LEAVES);
            parts.put(part.name(), bark);
          }
        }
        case LEAF -> {
          Map<String, Object> green = bare(part, surveys.get(i), PartValues.BARE_LEAF);
          if (!green.isEmpty()) {
            parts.put(part.name(), Map.of("translucent", green, "skin", green));
          }
        }
        case PLAIN -> {
          if (isTechniqueShown) {
            parts.put(
                part.name(), shadedAs("plain", isFigure(kinds) ? PartValues.CLOTH : Map.of()));
          }
        }
        case SKIN -> {
          if (isCartoon) {
            boolean isBody = hasCartoonFace && !isHigh(surveys.get(i));
            parts.put(part.name(), isBody ? PartValues.CARTOON_BODY : PartValues.CARTOON_FACE);
          }
        }
        case MOUTH, UNKNOWN -> {}
      }
    }
    return parts;
  }

  /** Whether the face's skin is a part of its own. */
  private static boolean hasOwnFace(List<PartKind> kinds, List<PartSurvey> surveys) {
    return IntStream.range(0, kinds.size())
        .anyMatch(i -> kinds.get(i) == PartKind.SKIN && isHigh(surveys.get(i)));
  }

  /** Whether nearly all of a part is in the model's upper half. */
  private static boolean isHigh(PartSurvey survey) {
    return survey.quantile(0.05, Sample::height).height() > 0;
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

  /**
   * Strips that hang along v need no search of their maps, which is slower and less even. Other UVs
   * say nothing of the strands, which then hang down where the maps are in doubt.
   */
  private static Map<String, Object> hair(Part part, PartSurvey survey, boolean isCartoon) {
    Map<String, Object> values = bare(part, survey, PartValues.BARE_HAIR);
    values.put("shineColor", shineColor(survey));

    if (survey.share(Sample::hangsByV) > 0.6) {
      values.put("followMaps", 0.0);
    } else {
      values.putAll(
          part.material().maps().containsKey("normal")
              ? PartValues.SCULPTED_HAIR
              : PartValues.PAINTED_HAIR);
    }
    values.putAll(isCartoon ? PartValues.CARTOON_HAIR : Map.of());
    return shadedAs("hair", values);
  }

  /** A pale tint of the hair's usual hue. Over the dark roots of brown hair, white looks violet. */
  private static String shineColor(PartSurvey survey) {
    Sample usual = survey.quantile(0.75, sample -> sample.alpha() < 0.5 ? 0 : sample.brightness());
    int rgb = 1;
    for (double channel : new double[] {usual.red(), usual.green(), usual.blue()}) {
      double share = (channel + 0.05) / (usual.brightness() + 0.05);
      rgb = rgb << 8 | (int) Math.round(255 * Math.pow(share, 0.25));
    }
    return "#" + Integer.toHexString(rgb).substring(1);
  }

  /** A colour for an unpainted part, which a map that it is given later replaces. */
  private static Map<String, Object> bare(Part part, PartSurvey survey, String color) {
    Map<String, Object> values = new LinkedHashMap<>();
    if (!part.material().maps().containsKey("color") && isUnpainted(survey)) {
      values.put("bareColor", color);
    }
    return values;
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
    Map<String, Object> values = new LinkedHashMap<>(isCartoon ? PartValues.CARTOON_EYE : Map.of());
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
