package halflight.shading;

import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.param.RampParam;
import halflight.look.technique.Layer;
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
    StringBuilder members = new StringBuilder();
    StringBuilder after = new StringBuilder();
    for (Param param : group.members()) {
      if (param instanceof NumberParam) {
        members.append("float " + param.name() + ";\n");
      } else if (param instanceof ColorParam) {
        members.append("vec3 " + param.name() + ";\n");
      } else if (param instanceof ChoiceParam choice) {
        members.append("int " + param.name() + ";\n");
        for (int i = 0; i < choice.options().size(); i++) {
          String name = group.name() + "_" + param.name() + "_" + choice.options().get(i);
          after.append("const int " + upperCase(name) + " = " + i + ";\n");
        }
      } else if (param instanceof RampParam ramp) {
        after.append(rampSignature(group, ramp) + ";\n");
      }
    }
    return "struct " + capitalized(group.name()) + " {\n" + members + "};\n" + after;
  }

  /** A group's ramps, in the order of their samplers {@code uRamp0} and {@code uRamp1}. */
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

  public static String capitalized(String name) {
    return upperCase(name.substring(0, 1)) + name.substring(1);
  }

  /**
   * A technique under the names that passes use: the type {@code Params}; {@code dress}; {@code
   * shadeLight} and {@code shadeAmbient}, which sum the layers that are shown; and a flag such as
   * {@code SHOWS_AIR} for each layer that is a pass.
   */
  static String adapter(Technique technique, String shown) {
    Group params = technique.params();
    StringBuilder text = new StringBuilder("#include \"" + params.name() + ".glsl\"\n");
    text.append("#include \"passes/ramp.glsl\"\n");
    text.append("#define Params " + capitalized(params.name()) + "\n");
    List<RampParam> ramps = ramps(params);
    for (int i = 0; i < ramps.size(); i++) {
      text.append(rampSignature(params, ramps.get(i)));
      text.append(" { return rampAt(uRamp" + i + ", position); }\n");
    }
    StringBuilder lit = new StringBuilder("vec3 shadeLight(Surface s, Light l, Params p)");
    StringBuilder ambient = new StringBuilder("vec3 shadeAmbient(Surface s, Ambient l, Params p)");
    lit.append(" { return vec3(0.0)");
    ambient.append(" { return vec3(0.0)");
    for (Layer layer : technique.layers()) {
      if (layer.function().isEmpty()) {
        text.append(flag("shows_" + layer.name(), layer.isShownIn(shown)));
      } else if (layer.isShownIn(shown)) {
        (layer.isPerLight() ? lit : ambient).append(" + " + layer.function() + "(s, l, p)");
      }
    }
    text.append("Surface dress(Surface s, Params p) { return " + params.name());
    return text + "Surface(s, p); }\n" + lit + "; }\n" + ambient + "; }\n";
  }

  private static String rampSignature(Group group, RampParam ramp) {
    return "vec3 " + group.name() + capitalized(ramp.name()) + "(float position)";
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
