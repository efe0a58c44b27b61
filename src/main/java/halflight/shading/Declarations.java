package halflight.shading;

import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.param.RampParam;
import halflight.look.param.VectorParam;
import halflight.look.technique.Layer;
import halflight.look.technique.Plain;
import halflight.look.technique.Technique;
import java.util.ArrayList;
import java.util.List;

/** The GLSL that is generated from parameter declarations. */
public final class Declarations {
  private Declarations() {}

  /**
   * A group as a struct: {@code skin} is {@code Skin}. Each option of a choice is a constant such
   * as {@code DISPLAY_TONEMAP_AGX}. A ramp is a function such as {@code skinRamp}, which the host
   * defines.
   */
  public static String struct(Group group) {
    String members = "";
    String after = "";
    for (Param param : group.members()) {
      if (param instanceof NumberParam) {
        members += "float " + param.name() + ";\n";
      } else if (param instanceof ColorParam) {
        members += "vec3 " + param.name() + ";\n";
      } else if (param instanceof VectorParam) {
        members += "float #R;\nfloat #G;\nfloat #B;\n".replace("#", param.name());
      } else if (param instanceof ChoiceParam choice) {
        members += "int " + param.name() + ";\n";
        for (int i = 0; i < choice.options().size(); i++) {
          String name = group.name() + "_" + param.name() + "_" + choice.options().get(i);
          after += constant(name, i);
        }
      } else if (param instanceof RampParam ramp) {
        after += rampSignature(group, ramp) + ";\n";
      }
    }
    return "struct " + capitalized(group.name()) + " {\n" + members + "};\n" + after;
  }

  public static List<RampParam> ramps(Group group) {
    List<RampParam> ramps = new ArrayList<>();
    for (Param param : group.members()) {
      if (param instanceof RampParam ramp) {
        ramps.add(ramp);
      }
    }
    return ramps;
  }

  /** A constant that a pass can branch on at no cost. */
  public static String flag(String name, boolean value) {
    return "const bool " + upperCase(name) + " = " + value + ";\n";
  }

  public static String constant(String name, int value) {
    return "const int " + upperCase(name) + " = " + value + ";\n";
  }

  public static String capitalized(String name) {
    return upperCase(name.substring(0, 1)) + name.substring(1);
  }

  /**
   * A technique under the names that passes use: {@code applyTechnique}; {@code shadeLight} and
   * {@code shadeAmbient}, which sum the layers that are shown; and a flag such as {@code SHOWS_AIR}
   * for each layer that a pass draws itself. The host makes {@code Params} the technique's struct.
   */
  public static String technique(Technique technique, String shownLayer) {
    String name = technique.params().name();
    StringBuilder text = new StringBuilder("#include \"" + name + ".glsl\"\n");
    text.append(flag("is_plain", technique instanceof Plain));
    text.append(flag("is_volume", technique.isVolume()));
    StringBuilder lit = new StringBuilder("splat(0.0)");
    StringBuilder ambient = new StringBuilder("splat(0.0)");
    for (Layer layer : technique.layers()) {
      if (layer.function().isEmpty()) {
        text.append(flag("shows_" + layer.name(), layer.isShownIn(shownLayer)));
      } else if (layer.isShownIn(shownLayer)) {
        (layer.isPerLight() ? lit : ambient)
            .append("\n      + " + layer.function() + "(s, light, p)");
      }
    }
    return text.toString()
        + function(
            "Surface applyTechnique(Surface s, vec3 position, float time",
            name + "Surface(s, position, time, p)")
        + function("vec3 shadeLight(Surface s, Light light", lit.toString())
        + function("vec3 shadeAmbient(Surface s, Ambient light", ambient.toString());
  }

  public static String rampSignature(Group group, RampParam ramp) {
    return "vec3 " + group.name() + capitalized(ramp.name()) + "(float position)";
  }

  private static String function(String opening, String result) {
    return "\n" + opening + ", Params p) {\n  return " + result + ";\n}\n";
  }

  /** ASCII only: {@code String.toUpperCase} would bring Unicode's tables into the script. */
  private static String upperCase(String name) {
    StringBuilder upper = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      upper.append(letter >= 'a' && letter <= 'z' ? (char) (letter - 'a' + 'A') : letter);
    }
    return upper.toString();
  }
}
