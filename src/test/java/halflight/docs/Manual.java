package halflight.docs;

import halflight.build.JvmJson;
import halflight.look.Look;
import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.FileDefaultParam;
import halflight.look.param.FlagParam;
import halflight.look.param.Group;
import halflight.look.param.ListParam;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.param.RampParam;
import halflight.look.param.VectorParam;
import halflight.look.technique.Layer;
import halflight.look.technique.Techniques;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The generated parts of {@code docs/}. They follow a line {@code <!-- parameters -->} or {@code
 * <!-- layers -->}, and are of the section of the Look that the line names, or else the page.
 */
public final class Manual {
  public static final Path FOLDER = Path.of("docs");

  private static final Pattern GENERATED =
      Pattern.compile(
          "(<!-- (parameters|layers)(?:: (\\w+))? -->\n)(?:(?:(?!<!--).)*<!-- end -->\n)?",
          Pattern.DOTALL);
  private static final int PICTURES_A_ROW = 4;

  private Manual() {}

  public static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files.filter(file -> file.toString().endsWith(".md")).sorted().toList();
    }
  }

  /** The page as it should be. */
  public static String regenerate(Path page) throws IOException {
    String own = page.getFileName().toString().replace(".md", "");
    return GENERATED
        .matcher(read(page))
        .replaceAll(
            mark -> {
              String section = mark.group(3) == null ? own : mark.group(3);
              String body = mark.group(2).equals("layers") ? pictures(section) : table(section);
              return Matcher.quoteReplacement(mark.group(1) + "\n" + body + "\n<!-- end -->\n");
            });
  }

  static String read(Path page) throws IOException {
    return Files.readString(page).replace("\r\n", "\n");
  }

  /** The layers of a technique that have a picture. */
  public static List<String> layers(String technique) {
    Stream<Layer> layers =
        Techniques.ALL.get(Techniques.names().indexOf(technique)).layers().stream();
    return Stream.concat(Stream.of(Layer.FINAL), layers.map(Layer::name)).distinct().toList();
  }

  /** Relative to the docs. */
  public static String picture(String technique, String layer) {
    return "pictures/" + technique + "-" + layer + ".jpg";
  }

  private static String pictures(String technique) {
    StringBuilder rows = new StringBuilder("|" + " |".repeat(PICTURES_A_ROW) + "\n|");
    rows.append("---|".repeat(PICTURES_A_ROW)).append('\n');
    List<String> layers = layers(technique);
    for (int i = 0; i < layers.size(); i++) {
      String layer = layers.get(i);
      rows.append("| ![The %s layer](%s)<br>`%1$s` ".formatted(layer, picture(technique, layer)));
      if ((i + 1) % PICTURES_A_ROW == 0 || i + 1 == layers.size()) {
        rows.append("|\n");
      }
    }
    return rows.toString();
  }

  private static String table(String section) {
    Param declared = Look.PARAMS.member(section, "");
    Group group = (Group) (declared instanceof ListParam list ? list.item() : declared);
    return "| Key | Values | Default | Meaning |\n|---|---|---|---|\n"
        + group.members().stream()
            .map(
                p ->
                    "| `%s` | %s | %s | %s |\n"
                        .formatted(p.name(), values(p), fallback(p), p.help()))
            .collect(Collectors.joining());
  }

  private static String values(Param param) {
    if (param instanceof NumberParam number) {
      return (decimal(number.min()) + " to " + decimal(number.max()) + " " + number.unit()).strip();
    }
    if (param instanceof FileDefaultParam optional) {
      return "`file`, or " + values(optional.given());
    }
    if (param instanceof VectorParam vector) {
      return "three of " + values(vector.item());
    }
    if (param instanceof ListParam list) {
      return list.fewest() + " to " + list.most() + " items";
    }
    if (param instanceof ChoiceParam choice) {
      return "`" + String.join("`, `", choice.options()) + "`";
    }
    if (param instanceof RampParam) {
      return "[ramp](look.md#ramps)";
    }
    return param instanceof ColorParam
        ? "colour"
        : param instanceof FlagParam ? "true, false" : "name";
  }

  /** The JVM would write 0.0005 as 5.0E-4. */
  private static String decimal(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  private static String fallback(Param param) {
    if (param instanceof RampParam) {
      return "";
    }
    Object value = param.fallback();
    if (value.equals("")) {
      return "`\"\"`";
    }
    return value instanceof Double number
        ? decimal(number)
        : "`" + JvmJson.write(value).replace("\"", "").replace(".0", "") + "`";
  }
}
