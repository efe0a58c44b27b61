package halflight.look;

import halflight.look.param.Group;
import halflight.look.param.Help;
import halflight.look.param.MapParam;
import halflight.look.param.MapParam.Content;
import halflight.look.param.Values;
import java.util.ArrayList;
import java.util.List;

/** The slots that take an image. */
public final class Maps {
  /** The slot holds whatever the model's own file puts there. */
  public static final String FROM_MODEL = "model";

  public static final String NONE = "none";

  public static final Group PARAMS = new Group("maps", "The images on the surface");
  public static final MapParam COLOR =
      slot("color", Content.COLOR, "Colour, with alpha for cut-outs");
  public static final MapParam NORMAL =
      slot("normal", Content.NORMAL, "Tangent-space normals, green up");
  public static final MapParam HEIGHT =
      slot("height", Content.GREY, "Bump; on a planet, the terrain");
  public static final MapParam SPECULAR =
      slot("specular", Content.GREY, "Bright where oily or wet");
  public static final MapParam ROUGHNESS =
      slot("roughness", Content.ROUGHNESS, "Roughness in green, metal in blue");
  public static final MapParam THINNESS =
      slot("thinness", Content.GREY, "Bright where light gets through");
  public static final MapParam OPACITY =
      slot(
          "opacity",
          Content.GREY,
          "Black, or clear, where it is cut out. It replaces the colour map's alpha");
  public static final MapParam METALLIC =
      slot(
          "metallic",
          Content.GREY,
          "White where it is metal, read from blue. None makes it all non-metal");
  public static final MapParam OCCLUSION =
      slot("occlusion", Content.GREY, "Ambient occlusion (AO), read from red");
  public static final MapParam EMISSION =
      slot(
          "emission",
          Content.COLOR,
          "The emissive colour, which glows without a light. None turns it off");
  public static final MapParam MASK =
      slot(
          "mask",
          Content.GREY,
          "White where the technique applies, and black where the part is plain");
  public static final MapParam CLOUDS = slot("clouds", Content.GREY, "A planet's cloud cover");
  public static final MapParam NIGHT = slot("night", Content.GREY, "A planet's city lights");
  public static final MapParam RINGS =
      slot("rings", Content.COLOR, "A planet's rings, from its ground at the left to three radii");

  /**
   * The slots that packed maps fill. The viewer picks their channels in its shaders, from one
   * texture.
   */
  public static final List<String> PACKED =
      List.of("roughness", "opacity", "metallic", "occlusion", "mask");

  private Maps() {}

  /** Whether a slot's image is one that the Look names, and not the model's own. */
  public static boolean isGiven(Values maps, MapParam slot) {
    String name = maps.get(slot).file();
    return !name.equals(FROM_MODEL) && !name.equals(NONE);
  }

  private static MapParam slot(String name, Content content, @Help String help) {
    List<String> names = new ArrayList<>(List.of(FROM_MODEL, NONE));
    names.addAll(BuiltIns.MAPS);
    return PARAMS.add(new MapParam(name, content, names, help));
  }
}
