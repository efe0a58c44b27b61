package halflight.look;

import halflight.look.param.Group;
import halflight.look.param.Help;
import halflight.look.param.MapParam;
import halflight.look.param.MapParam.Content;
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
  public static final MapParam CLOUDS = slot("clouds", Content.GREY, "A planet's cloud cover");
  public static final MapParam NIGHT = slot("night", Content.GREY, "A planet's city lights");

  private Maps() {}

  private static MapParam slot(String name, Content content, @Help String help) {
    List<String> names = new ArrayList<>(List.of(FROM_MODEL, NONE));
    names.addAll(BuiltIns.MAPS);
    return PARAMS.add(new MapParam(name, content, names, help));
  }
}
