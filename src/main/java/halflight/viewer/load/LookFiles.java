package halflight.viewer.load;

import halflight.json.Json;
import halflight.look.param.AssetParam;
import halflight.platform.Urls;
import halflight.viewer.worker.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the file names in a Look stand for: what was provided, or else the file beside the Look. A
 * change makes a new one, so going back to a Look goes back to its files.
 */
public final class LookFiles {
  public static final LookFiles NONE = new LookFiles("", new LinkedHashMap<>());

  private final String lookUrl;
  private final Map<String, Source> provided;

  private LookFiles(String lookUrl, Map<String, Source> provided) {
    this.lookUrl = lookUrl;
    this.provided = provided;
  }

  /** The file names in a Look's JSON, or in a part of it. */
  static List<String> namedIn(Object json) {
    List<String> names = new ArrayList<>();
    if (json instanceof String name && AssetParam.isFile(name)) {
      names.add(name);
    } else if (json instanceof Map) {
      for (Object member : Json.object(json, "").values()) {
        names.addAll(namedIn(member));
      }
    } else if (json instanceof List<?> items) {
      for (Object item : items) {
        names.addAll(namedIn(item));
      }
    }
    return names;
  }

  public Source source(String name) {
    Source source = provided.get(key(name));
    if (source != null) {
      return source;
    }
    String url = Urls.beside(Urls.absolute(lookUrl), name);
    // A blob: or data: URL has no folder, so the files of such a Look are beside the page.
    url = url.isEmpty() ? Urls.beside(Urls.absolute(""), name) : url;
    return Source.ofUrl(url.isEmpty() ? "about:invalid" : url);
  }

  /** With an empty URL, files are beside the page. */
  LookFiles beside(String url) {
    return new LookFiles(url, provided);
  }

  LookFiles with(String name, Source source) {
    if (source(name).isSame(source)) {
      return this;
    }
    Map<String, Source> more = new LinkedHashMap<>(provided);
    more.put(key(name), source);
    return new LookFiles(lookUrl, more);
  }

  /** Two Looks in two folders may each have their own "head.glb". */
  private String key(String name) {
    return lookUrl + " " + name;
  }
}
