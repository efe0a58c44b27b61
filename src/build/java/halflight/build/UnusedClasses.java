package halflight.build;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Takes out of a script of TeaVM's the classes that only its table of classes names: most
 * interfaces, and classes that are all static. The table hides from Terser that they are dead.
 */
final class UnusedClasses {
  /**
   * As in {@code GR,0,Fm,[DF,Eg],1,0,0,["bl",M(X)],}: a class, its parent, interfaces and methods.
   */
  private static final Pattern ROW =
      Pattern.compile(
          "([A-Z][\\w$]*),0,([\\w$]+),\\[([\\w$,]*)]"
              + ",\\d+,0,(?:0|\\(\\)=>[\\w$]+\\(\\)),((?:0|\\[[^\\[\\]]*]),?)");

  /** As in {@code Dd=I(0)}, of a class that has no fields. */
  private static final Pattern DECLARATION = Pattern.compile("(?<![\\w$])([\\w$]+)=\\w+\\(\\w*\\)");

  private static final Pattern NAME = Pattern.compile("[\\w$]+");

  /** As in {@code cls[Bq].modifiers}, which {@code EnumMap} and {@code EnumSet} come to. */
  private static final Pattern REFLECTION = Pattern.compile("]\\.(modifiers|clinit)\\b");

  private final Map<String, MatchResult> unused = new HashMap<>();

  private UnusedClasses(String script) {
    ROW.matcher(script).results().forEach(row -> unused.put(row.group(1), row));
    // Beside the table, a class is named once to declare it. A row that is not understood stays.
    Set<String> declared = new HashSet<>();
    for (Matcher name = NAME.matcher(ROW.matcher(script).replaceAll("")); name.find(); ) {
      if (!declared.add(name.group())) {
        keep(name.group());
      }
    }
  }

  static String strip(String script) {
    if (REFLECTION.matcher(script).find()) {
      throw new IllegalStateException("The viewer uses reflection, which its script cannot have");
    }
    UnusedClasses classes = new UnusedClasses(script);
    String shorter =
        ROW.matcher(script).replaceAll(row -> Matcher.quoteReplacement(classes.rewritten(row)));
    return DECLARATION
        .matcher(shorter)
        .replaceAll(found -> classes.unused.containsKey(found.group(1)) ? "$1" : "$0");
  }

  private void keep(String type) {
    MatchResult row = unused.remove(type);
    if (row != null) {
      keep(row.group(2));
    }
  }

  private String rewritten(MatchResult row) {
    if (unused.containsKey(row.group(1))) {
      return "";
    }
    String interfaces = usedInterfaces(row).distinct().collect(Collectors.joining(","));
    // Its modifiers and its initialiser are there for reflection, of which the viewer has none.
    return "%s,0,%s,[%s],0,0,0,%s".formatted(row.group(1), row.group(2), interfaces, row.group(4));
  }

  /** An interface that goes leaves those that it extends, for {@code instanceof} to find. */
  private Stream<String> usedInterfaces(MatchResult row) {
    return NAME.matcher(row.group(3))
        .results()
        .map(MatchResult::group)
        .flatMap(
            type -> unused.containsKey(type) ? usedInterfaces(unused.get(type)) : Stream.of(type));
  }
}
