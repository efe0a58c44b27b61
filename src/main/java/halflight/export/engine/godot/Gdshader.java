package halflight.export.engine.godot;

import halflight.export.shader.Identifiers;
import halflight.export.text.TemplateFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adapts GLSL to Godot's shading language. */
final class Gdshader {
  /** Valid identifiers in GLSL, but keywords or constants in Godot. */
  private static final Set<String> RESERVED =
      Set.of("E", "TAU", "fog", "global", "instance", "particles", "sky");

  /** The members of a Surface that {@code light()} can rebuild without a varying. */
  private static final Set<String> KNOWN =
      Set.of("position", "axisX", "axisY", "axisZ", "V", "mmPerUnit", "time");

  private static final Pattern MEMBER =
      Pattern.compile("^ *(float|vec\\d) (\\w+);", Pattern.MULTILINE);
  private static final Pattern TINY = Pattern.compile("\\b([\\d.]+)e-(\\d\\d)\\b");
  private static final Pattern CALL = Pattern.compile("(\\w+)\\(");

  private Gdshader() {}

  /** Shared GLSL, with Godot's reserved words renamed. */
  static String from(String glsl) {
    String withoutPi = glsl.replaceAll("const float PI = .*\n", "");
    return Identifiers.renamed(
        withTinyNumbersKept(withoutPi), word -> RESERVED.contains(word) ? word + "_" : word);
  }

  /** Godot rounds each literal to 14 decimal places, which would turn a small epsilon into 0. */
  private static String withTinyNumbersKept(String glsl) {
    Matcher tiny = TINY.matcher(glsl);
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (; tiny.find(); at = tiny.end()) {
      int places = Integer.parseInt(tiny.group(2));
      text.append(glsl.substring(at, tiny.start())).append('(').append(tiny.group(1));
      text.append("e-" + places % 10).append(" * 1e-10".repeat(places / 10)).append(')');
    }
    return text + glsl.substring(at);
  }

  /**
   * Godot forbids a variable to share a function's name, so every function of a shader gets a
   * prefix.
   */
  static String withFunctionsPrefixed(String shader) {
    Set<String> functions = Identifiers.declared(shader);
    functions.removeAll(List.of("vertex", "fragment", "light", "sky"));
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (Matcher call = CALL.matcher(shader); call.find(); at = call.start()) {
      String name = call.group(1);
      boolean isFunction = functions.contains(name) && Character.isLowerCase(name.charAt(0));
      text.append(shader.substring(at, call.start())).append(isFunction ? "hl_" : "");
    }
    return text + shader.substring(at);
  }

  /**
   * The numbers of a Shading {@code d} that {@code fragment()} must hand to {@code light()}, in
   * fours. Godot has no varying structs, and too few varyings to give each member its own.
   */
  static List<TemplateFields> carried(String glsl) {
    List<String> scalars = new ArrayList<>();
    // No regular expression here: TeaVM's recurse for each character, which overflows a worker's
    // stack.
    int start = glsl.indexOf("struct Surface {");
    String surface = start < 0 ? "" : glsl.substring(start, glsl.indexOf('}', start));
    for (Matcher member = MEMBER.matcher(surface); member.find(); ) {
      if (!KNOWN.contains(member.group(2))) {
        addScalars(member.group(1), "d.surface." + member.group(2), scalars);
      }
    }
    addScalars("vec3", "d.fragment.worldDx", scalars);
    addScalars("vec3", "d.fragment.worldDy", scalars);
    addScalars("vec4", "d.kept", scalars);
    scalars.add("d.coverage");
    List<TemplateFields> varyings = new ArrayList<>();
    for (int first = 0; first < scalars.size(); first += 4) {
      List<TemplateFields> slots = new ArrayList<>();
      for (int i = first; i < first + 4; i++) {
        slots.add(
            new TemplateFields()
                .put("isUsed", i < scalars.size())
                .put("scalar", i < scalars.size() ? scalars.get(i) : "0.0")
                .put("channel", channel(i - first)));
      }
      varyings.add(
          new TemplateFields().put("varying", first / 4).put("slots", slots, slot -> slot));
    }
    return varyings;
  }

  private static void addScalars(String type, String name, List<String> scalars) {
    int size = type.equals("float") ? 1 : type.charAt(3) - '0';
    for (int i = 0; i < size; i++) {
      scalars.add(size == 1 ? name : name + "." + channel(i));
    }
  }

  private static String channel(int index) {
    return "xyzw".substring(index, index + 1);
  }
}
