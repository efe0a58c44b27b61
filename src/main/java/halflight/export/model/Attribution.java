package halflight.export.model;

import halflight.export.ExportSubject;
import halflight.look.param.AssetParam;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The credit that an export of a built-in model or map must carry. */
public final class Attribution {
  public static final String SOURCE = "docs/credits.md";

  private static final String SECTION = "## Models and maps";

  private Attribution() {}

  /** The entries of the credits that name what the subject uses; empty if all is the user's. */
  static String of(ExportSubject subject) {
    List<String> words = new ArrayList<>(ExportSubject.imageNames(subject.look(), subject.model()));
    words.add(subject.look().model());
    words.removeIf(AssetParam::isFile);
    // Credits name a family of maps: "leaves" for "leaves-oak".
    words.replaceAll(name -> "the " + name.split("-", -1)[0]);
    String page = subject.source(SOURCE);
    int start = page.indexOf(SECTION);
    List<String> entries = new ArrayList<>();
    for (String entry : page.substring(start, page.indexOf("\n#", start)).split("\n- ", -1)) {
      String line = entry.replace("\n  ", " ").replace("\n", "");
      if (words.stream().anyMatch(line.toLowerCase(Locale.ROOT)::contains)) {
        entries.add(line);
      }
    }
    return String.join(" ", entries);
  }
}
