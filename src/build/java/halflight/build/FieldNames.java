package halflight.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * New names for the fields in a script of TeaVM's. It gives each field in the program a name of its
 * own, which gzip can do nothing with. Here every class starts the alphabet again, after what it
 * inherits. Terser renames a property on every object, so none that the browser or another script
 * sees may have a name like TeaVM's, of two characters; {@code TightScriptTest} holds that.
 */
final class FieldNames {
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** As in {@code function K(){let a=this;G.call(a);a.lg=null;a.lj=0;}}. */
  private static final Pattern CONSTRUCTOR =
      Pattern.compile(
          "function ([\\w$]+)\\(\\)\\{(?:let a=this;)?([\\w$]+)\\.call\\((?:a|this)\\);([^}]*)}");

  private static final Pattern FIELD = Pattern.compile("\\.([\\w$]+)=");

  private final String script;
  private final Map<String, String> parents = new HashMap<>();
  private final Map<String, List<String>> fields = new TreeMap<>();

  private FieldNames(String script) {
    this.script = script;
    for (Matcher found = CONSTRUCTOR.matcher(script); found.find(); ) {
      parents.put(found.group(1), found.group(2));
      fields.put(
          found.group(1), FIELD.matcher(found.group(3)).results().map(f -> f.group(1)).toList());
    }
  }

  /** From each old name to its new one, which starts with a sign that none of TeaVM's does. */
  static Map<String, String> of(String script) {
    FieldNames classes = new FieldNames(script);
    Map<String, String> names = new TreeMap<>();
    for (String type : classes.fields.keySet()) {
      List<String> all = classes.withInherited(type);
      for (int i = 0; i < all.size(); i++) {
        names.put(
            all.get(i),
            "$" + LETTERS.charAt(i % LETTERS.length()) + "_".repeat(i / LETTERS.length()));
      }
    }
    return names;
  }

  private List<String> withInherited(String type) {
    String parent = parents.get(type);
    if (parent == null) {
      return withInheritedByFieldless(type);
    }
    List<String> all = withInherited(parent);
    all.addAll(fields.getOrDefault(type, List.of()));
    return all;
  }

  /** A class with no fields of its own is made by a call, with its parent unless that is Object. */
  private List<String> withInheritedByFieldless(String type) {
    if (script.contains("function " + type + "(){this.$id$=0;}")) {
      return new ArrayList<>();
    }
    Matcher made =
        Pattern.compile("[,; ]" + Pattern.quote(type) + "=[\\w$]+\\(([\\w$]*)\\)").matcher(script);
    if (!made.find()) {
      // Its ancestors' fields and its heirs' would be given the same names.
      throw new IllegalStateException("TeaVM's script declares " + type + " in an unknown way");
    }
    return made.group(1).isEmpty() ? new ArrayList<>() : withInherited(made.group(1));
  }
}
