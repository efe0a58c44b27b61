package halflight.export.embed;

import halflight.export.Catalogue;
import halflight.export.text.JsonText;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.io.file.NamedBytes;
import halflight.json.JsonParser;
import halflight.look.Backdrop;
import halflight.look.Look;
import halflight.mesh.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A folder for any static host: the viewer, a Look with all that it needs, a poster and a page. */
public final class Embed {
  private static final String LOOK = "look.json";

  private final String title;
  private final Catalogue catalogue;
  private final EmbedFiles own;
  private final Set<String> siteFiles;

  /**
   * {@code files} are the user's, by the names that the Look knows them by. {@code models} are what
   * its model and its clip files load as.
   */
  public Embed(
      String title,
      Look look,
      Map<String, byte[]> files,
      List<Model> models,
      Catalogue catalogue,
      JsonParser parser) {
    this.title = title;
    this.catalogue = catalogue;
    own = new EmbedFiles(look, files);
    siteFiles = SiteFiles.of(own, models, catalogue, parser);
  }

  /** What to paste into a page that is beside the unpacked folder. */
  public static String tag(String title, Look look) {
    return tagFrom(SafeText.lookId(title) + "/", title, look);
  }

  public static String posterType(Look look) {
    return look.get(Look.BACKDROP).is(Backdrop.TYPE, "transparent") ? "image/png" : "image/jpeg";
  }

  /** The paths of the site's own files that it holds. */
  public Set<String> siteFiles() {
    return siteFiles;
  }

  public List<NamedBytes> files(Function<String, byte[]> site, byte[] poster) {
    TemplateFields fields =
        new TemplateFields()
            .put("title", SafeText.markdown(title))
            .put("titleInHtml", SafeText.html(title))
            .put("folder", SafeText.lookId(title))
            .put("tag", tag(title, own.look))
            .put("ownTag", tagFrom("", title, own.look));
    List<NamedBytes> files = new ArrayList<>(own.files);
    for (String name : List.of("index.html", "page.css", "README.md")) {
      files.add(NamedBytes.ofText(name, fields.fill(catalogue.source("exports/embed/" + name))));
    }
    files.add(NamedBytes.ofText(LOOK, JsonText.of(own.look.json())));
    files.add(new NamedBytes(poster(own.look), poster));
    siteFiles.forEach(path -> files.add(new NamedBytes(path, site.apply(path))));
    return files;
  }

  private static String tagFrom(String folder, String title, Look look) {
    return ("<script type=\"module\" src=\"" + folder + "halflight.js\"></script>\n")
        + ("<half-light look=\"" + folder + LOOK + "\" poster=\"" + folder + poster(look))
        + ("\" loading=\"lazy\" title=\"" + SafeText.html(title) + "\"></half-light>");
  }

  private static String poster(Look look) {
    return posterType(look).equals("image/png") ? "poster.png" : "poster.jpg";
  }
}
