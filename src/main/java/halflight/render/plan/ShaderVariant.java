package halflight.render.plan;

import halflight.look.Maps;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.look.param.Param;
import halflight.look.param.RampParam;
import halflight.look.technique.Plain;
import halflight.look.technique.Technique;
import halflight.scene.Material;
import halflight.scene.Texture;
import halflight.shading.Declarations;
import halflight.shading.MaterialModel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The properties of a part that its programs are specialised by. None of them is a slider's value.
 *
 * <p>A part that {@code isAlphaBlended} counts as a cut-out too, for its depth and its shadow.
 * {@code hasOwnColor} says whether its colour map is the one in its file. {@code hasUsersAlpha} is
 * false where a built-in map cuts it out: the build has dilated that one's colour, and its mean
 * alpha is its coverage. {@code channels} is the GLSL that applies the settings of its packed
 * slots. {@code uvSets} has a digit for each of the {@link #slots}: 0 without a map, or else its UV
 * set plus one.
 */
public record ShaderVariant(
    Technique technique,
    boolean isCutOut,
    boolean isTwoSided,
    boolean isAlphaBlended,
    boolean isUnlit,
    boolean isBall,
    boolean hasOwnColor,
    boolean hasSlopes,
    boolean hasUsersAlpha,
    MaterialModel model,
    String channels,
    String uvSets) {

  private static final List<String> UV_SETS = List.of("vUv", "vMoreUvs.xy", "vMoreUvs.zw");

  /** Of a part that is opaque and lit. */
  public static ShaderVariant opaque(
      Technique technique, boolean isTwoSided, Map<String, Integer> uvSets) {
    boolean hasColor = uvSets.containsKey(Maps.COLOR.name());
    return new ShaderVariant(
        technique,
        false,
        isTwoSided,
        false,
        false,
        false,
        hasColor,
        false,
        false,
        MaterialModel.TECHNIQUE_ONLY,
        "",
        digits(uvSets));
  }

  static ShaderVariant of(ResolvedScene.ShadedPart part, boolean isBall) {
    Material material = part.part().material();
    Technique technique = part.shading().technique();
    Map<String, Integer> uvSets = new LinkedHashMap<>();
    for (String slot : part.maps().keySet()) {
      Texture own = material.maps().get(slot);
      uvSets.put(slot, own == null ? 0 : own.uvSet());
    }
    ImageSource alpha = part.maps().get(part.maps().containsKey("opacity") ? "opacity" : "color");
    ImageSource height = part.maps().get(Maps.HEIGHT.name());
    return new ShaderVariant(
        technique,
        material.alphaCutoff() > 0,
        material.doubleSided(),
        material.extras().isBlended(),
        technique instanceof Plain && material.extras().isUnlit(),
        isBall,
        uvSets.containsKey(Maps.COLOR.name())
            && part.shading().maps().get(Maps.COLOR).file().equals(Maps.FROM_MODEL),
        height != null && height.hasSlopes(),
        material.alphaCutoff() > 0 && alpha != null && !alpha.isBuiltIn(),
        part.model(),
        channels(part),
        digits(uvSets));
  }

  /**
   * Hashing the map itself would bring {@code hashCode} of every record into the viewer's script.
   */
  private static String digits(Map<String, Integer> uvSets) {
    StringBuilder digits = new StringBuilder();
    for (String slot : slots()) {
      digits.append(uvSets.getOrDefault(slot, -1) + 1);
    }
    return digits.toString();
  }

  private static String channels(ResolvedScene.ShadedPart part) {
    StringBuilder text = new StringBuilder();
    for (Param slot : Maps.PARAMS.members()) {
      MapSource source = part.shading().maps().get((MapParam) slot);
      if (Maps.PACKED.contains(slot.name()) && !source.isPlain()) {
        // As MapParam.convert has it: roughness keeps the metal in its blue.
        String fed = slot == Maps.ROUGHNESS ? "g" : "rgb";
        String level =
            "texel." + (source.channel().isEmpty() ? fed : source.channel().repeat(fed.length()));
        text.append("if (map == " + slots().indexOf(slot.name()) + ") texel." + fed);
        text.append((source.invert() ? " = 1.0 - " : " = ") + level + ";\n");
      }
    }
    return text.toString();
  }

  /** The slot whose map would have a cut-out's or a blend's alpha. */
  public String alphaSlot() {
    return uvSet("opacity") >= 0 ? "opacity" : "color";
  }

  /** Whether its colour map is multiplied by that alpha, for which the two must lie alike. */
  public boolean isPremultiplied() {
    return hasUsersAlpha && uvSet("color") == uvSet(alphaSlot());
  }

  /** Whether it has a map of the share of texels that its cutoff keeps. */
  public boolean hasCoverageMap() {
    return hasUsersAlpha && !isAlphaBlended;
  }

  /** −1 without a map. */
  private int uvSet(String slot) {
    int index = 0;
    for (String name : slots()) {
      if (name.equals(slot)) {
        return uvSets.charAt(index) - '1';
      }
      index++;
    }
    return -1;
  }

  public static String mapSampler(String slot) {
    return "u" + Declarations.capitalized(slot) + "Map";
  }

  public static String rampSampler(RampParam ramp) {
    return "u" + Declarations.capitalized(ramp.name()) + "Strip";
  }

  /** What {@code host/material.glsl} includes. Only the maps that it has take a sampler. */
  String glsl() {
    StringBuilder text =
        new StringBuilder("#define Params " + Declarations.capitalized(technique.params().name()))
            .append("\n")
            .append(Declarations.flag("is_cut_out", isCutOut))
            .append(Declarations.flag("is_two_sided", isTwoSided))
            .append(Declarations.flag("is_alpha_blended", isAlphaBlended))
            .append(Declarations.flag("is_unlit", isUnlit))
            .append(Declarations.flag("has_users_alpha", hasUsersAlpha))
            .append(Declarations.flag("is_premultiplied", isPremultiplied()))
            .append(hasCoverageMap() ? "uniform sampler2D uCoverage;\n#define HAS_COVERAGE\n" : "")
            .append(Declarations.flag("has_slopes", hasSlopes))
            .append(Declarations.flag("is_ball", isBall))
            .append(Declarations.flag("has_own_color", hasOwnColor))
            .append(Declarations.flag("has_clearcoat", model.hasClearcoat()))
            .append("vec4 asSlotReads(int map, vec4 texel) {\n" + channels + "return texel;\n}\n");
    StringBuilder eachMap = new StringBuilder("#define EACH_MAP(DO)");
    List<String> slots = slots();
    for (int i = 0; i < slots.size(); i++) {
      String slot = slots.get(i);
      int uvSet = uvSets.charAt(i) - '1';
      text.append(Declarations.constant("map_" + slot, i));
      text.append(Declarations.flag("has_" + slot + "_map", uvSet >= 0));
      if (uvSet >= 0) {
        text.append("uniform sampler2D " + mapSampler(slot) + ";\n");
        eachMap.append(" DO(" + i + ", " + mapSampler(slot) + ", " + UV_SETS.get(uvSet) + ")");
      }
    }
    for (RampParam ramp : Declarations.ramps(technique.params())) {
      text.append("uniform sampler2D " + rampSampler(ramp) + ";\n");
      text.append(Declarations.rampSignature(technique.params(), ramp));
      text.append(" { return rampAt(" + rampSampler(ramp) + ", position); }\n");
    }
    return text.append(eachMap).append("\n").toString();
  }

  /** The Look's slots, then the maps that only a model's own file gives. */
  public static List<String> slots() {
    List<String> names = new ArrayList<>();
    for (Param slot : Maps.PARAMS.members()) {
      names.add(slot.name());
    }
    names.addAll(Material.FILES_OWN_MAPS);
    return names;
  }
}
