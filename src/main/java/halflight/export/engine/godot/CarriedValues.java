package halflight.export.engine.godot;

import halflight.export.text.TemplateFields;
import halflight.shading.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The numbers of a Shading {@code d} that {@code fragment()} hands to {@code light()}, in fours.
 * Godot has no varying structs, and too few varyings to give each member its own.
 */
final class CarriedValues {
  /** The members that {@code light()} can rebuild without a varying. */
  private static final Set<String> KNOWN = Set.of("axisX", "axisY", "axisZ", "V", "mmPerUnit");

  private static final Pattern MEMBER =
      Pattern.compile("^ *(float|vec\\d) (\\w+);", Pattern.MULTILINE);

  private final String code;
  private final Set<String> read = new HashSet<>(Set.of("coverage"));
  private final List<String> scalars = new ArrayList<>();

  private CarriedValues(String code) {
    this.code = code;
    List<String> tokens = Tokens.of(code);
    for (int i = 1; i < tokens.size(); i++) {
      if (tokens.get(i - 1).equals(".")) {
        read.add(tokens.get(i));
      }
    }
    read.removeAll(KNOWN);
  }

  /** {@code code} is all that shades a light, linked. A member that it never names stays behind. */
  static List<TemplateFields> of(String code) {
    CarriedValues values = new CarriedValues(code);
    values.addMembers("hl_Surface", "d.surface.");
    values.addMembers("hl_Shading", "d.");
    return values.inFours();
  }

  private void addMembers(String struct, String prefix) {
    // No regular expression here: TeaVM's recurse for each character, which overflows a worker's
    // stack.
    int start = code.indexOf("struct " + struct + " {");
    Matcher member = MEMBER.matcher(code.substring(start, code.indexOf('}', start)));
    while (member.find()) {
      int size = member.group(1).equals("float") ? 1 : member.group(1).charAt(3) - '0';
      for (int i = 0; i < size && read.contains(member.group(2)); i++) {
        scalars.add(prefix + member.group(2) + (size == 1 ? "" : "." + channel(i)));
      }
    }
  }

  private List<TemplateFields> inFours() {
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

  private static String channel(int index) {
    return "xyzw".substring(index, index + 1);
  }
}
