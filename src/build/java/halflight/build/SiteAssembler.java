package halflight.build;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import com.google.gson.JsonParser;
import halflight.json.Json;
import halflight.look.Look;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;

/** Puts the site together from TeaVM's output, the shaders, the element's shell and the webapp. */
public final class SiteAssembler {
  public static final String ONE_FILE = "halflight.html";

  private static final String CREDITS = "docs/credits.md";
  private static final String STAMP = "stamp.txt";
  private static final String PRESET_SUFFIX = ".look.json";

  private final Path project;
  private final Path scripts;
  private final Path site;

  private SiteAssembler(Path project, Path scripts, Path site) {
    this.project = project;
    this.scripts = scripts;
    this.site = site;
  }

  /**
   * Arguments: the folders of the project, of TeaVM's output, of the site and of downloads; then
   * whether to minify.
   */
  public static void main(String[] args) throws IOException {
    SiteAssembler assembler =
        new SiteAssembler(Path.of(args[0]), Path.of(args[1]), Path.of(args[2]));
    assembler.copyWebapp();
    assembler.listTechniques();
    Files.writeString(assembler.site.resolve("look.schema.json"), LookSchema.text());
    Files.copy(
        assembler.project.resolve(CREDITS), assembler.site.resolve("CREDITS.md"), REPLACE_EXISTING);
    VendorScripts.write(Path.of(args[3]), assembler.site);
    Decoders.write(assembler.project, Path.of(args[3]), assembler.site);
    boolean minifies = Boolean.parseBoolean(args[4]);
    Scripts modules = new Scripts(assembler.project, assembler.scripts, assembler.bundle(minifies));
    String stamp = assembler.stamp(modules);
    modules.write(assembler.site, stamp);
    assembler.writePage(stamp);
    if (minifies) {
      Minifier.shrink(
          assembler.project, Path.of(args[3]), assembler.site, modules.bodies().keySet());
    }
    assembler.printSizes();
  }

  /** Presets lose their white space on the way. */
  private void copyWebapp() throws IOException {
    Path webapp = project.resolve("webapp");
    for (Path file : Folders.filesUnder(webapp)) {
      Path copy = site.resolve(webapp.relativize(file));
      Files.createDirectories(copy.getParent());
      if (file.toString().endsWith(PRESET_SUFFIX)) {
        Files.writeString(copy, JsonParser.parseString(Files.readString(file)).toString());
      } else {
        Files.copy(file, copy, REPLACE_EXISTING);
      }
    }
  }

  /**
   * Writes the shaders and sources that are fetched, and returns the JSON that is part of the
   * viewer.
   */
  private String bundle(boolean minifies) throws IOException {
    Map<String, Object> bundled = new TreeMap<>();
    ShaderBundle readable = ShaderBundle.read(project.resolve("shaders"));
    Files.writeString(site.resolve("world.json"), JvmJson.write(readable.takeWorld()));
    ShaderBundle shaders = minifies ? readable.minified(project) : readable;
    Files.writeString(site.resolve("techniques.json"), JvmJson.write(shaders.rest()));
    bundled.put("shaders", shaders.core());
    Object maps = JvmJson.parse(Files.readAllBytes(site.resolve("assets/maps.json")));
    ExportCatalogue.write(project, site, maps);
    bundled.put("mapSuffixes", suffixes(Json.object(maps, "maps")));
    bundled.put("presets", presets());
    bundled.put("style", elementStyle());
    return JvmJson.write(bundled);
  }

  /** The names of each map's files, without the map's own name at their start. */
  private static Map<String, Object> suffixes(Map<String, Object> filesByMap) {
    Map<String, Object> suffixes = new TreeMap<>();
    filesByMap.forEach(
        (name, files) ->
            suffixes.put(
                name,
                Json.list(files, name).stream()
                    .map(file -> Json.text(file, name).substring(name.length()))
                    .toList()));
    return suffixes;
  }

  /** The style sheet of the element's shadow root, without its spare white space. */
  private String elementStyle() throws IOException {
    String sheet = Files.readString(project.resolve("src/main/js/element.css"));
    return sheet.replaceAll("\\s*([{};,])\\s*|(:)\\s+", "$1$2").replace(";}", "}");
  }

  /** A hash of the whole site. It is in every URL, so a cache never mixes two releases. */
  private String stamp(Scripts modules) throws IOException {
    MessageDigest hash = DigestUtils.getSha256Digest();
    modules.bodies().values().forEach(body -> DigestUtils.updateDigest(hash, body));
    for (Path file : Folders.filesUnder(site)) {
      String path = Folders.pathIn(site, file);
      if (!modules.bodies().containsKey(path) && !List.of(ONE_FILE, STAMP).contains(path)) {
        DigestUtils.updateDigest(hash, file);
      }
    }
    return HexFormat.of().formatHex(hash.digest(), 0, 4);
  }

  private void writePage(String stamp) throws IOException {
    Path index = site.resolve("index.html");
    Path icons = site.resolve("icons.svg");
    String page = IndexPage.withIcons(Files.readString(index), Files.readString(icons));
    page = page.replace(Credits.MARK, Credits.html(Files.readString(project.resolve(CREDITS))));
    Files.writeString(index, IndexPage.withUrls(page, path -> path + "?v=" + stamp));
    Files.delete(icons);
    Files.writeString(site.resolve(STAMP), stamp);
  }

  /** Adds each preset's technique to the site's list of them, which the studio groups by. */
  private void listTechniques() throws IOException {
    Path index = site.resolve("presets/index.json");
    List<Object> entries = new ArrayList<>();
    for (Object each : Json.list(JvmJson.parse(Files.readAllBytes(index)), "presets")) {
      Map<String, Object> entry = new TreeMap<>(Json.object(each, "presets"));
      Path file = index.resolveSibling(entry.get("name") + PRESET_SUFFIX);
      entry.put(
          "technique",
          Look.of(JvmJson.parse(Files.readAllBytes(file))).values().get(Look.TECHNIQUE));
      entries.add(entry);
    }
    Files.writeString(index, JvmJson.write(entries));
  }

  private List<String> presets() throws IOException {
    return Folders.filesUnder(project.resolve("webapp/presets")).stream()
        .map(file -> file.getFileName().toString())
        .filter(name -> name.endsWith(PRESET_SUFFIX))
        .map(name -> name.substring(0, name.length() - PRESET_SUFFIX.length()))
        .toList();
  }

  private void printSizes() throws IOException {
    int viewer = gzipped(site.resolve(Scripts.VIEWER));
    int preset = gzipped(site.resolve("presets/skin" + PRESET_SUFFIX));
    System.out.printf(
        "halflight.js (viewer, shaders and worker): %.1f KB gzipped; with the skin preset: %.1f KB%n",
        viewer / 1000.0, (viewer + preset) / 1000.0);
  }

  public static int gzipped(Path file) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      Files.copy(file, out);
    }
    return packed.size();
  }
}
