package halflight.export;

import halflight.build.JvmJson;
import halflight.build.generate.Spheres;
import halflight.export.engine.FileEncoder;
import halflight.export.image.PngWriter;
import halflight.io.Loads;
import halflight.io.file.NamedBytes;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.Rings;
import halflight.look.param.Param;
import halflight.look.technique.Techniques;
import halflight.mesh.Bake;
import halflight.mesh.Model;
import halflight.mesh.PackedModel;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.Texture;
import halflight.world.RingProfile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPInputStream;

/** Things to export. */
public final class Subjects {
  public static final String HOSTILE = "*/ \"x\" </script> ../a";

  private static final Path ASSETS = Path.of("target/dist/assets");
  private static final byte[] PNG_START = {(byte) 0x89, 'P', 'N', 'G'};

  private Subjects() {}

  /**
   * A small ball with a part for each technique, which makes every pass. With maps, each part has
   * all of them, on three UV sets, has glTF's extensions, and is cut out and two-sided; their files
   * are not real images. It needs no site.
   */
  public static ExportSubject everyPass(boolean hasMaps) {
    return everyPass(hasMaps, Subjects::source);
  }

  public static ExportSubject everyPass(boolean hasMaps, UnaryOperator<String> sources) {
    Look look = Look.DEFAULT.with("alien.threshold", 0.5).with("wind.strength", 1.0);
    List<String> names = Techniques.names();
    for (String name : names) {
      look = look.with("parts." + name + " part.technique", name);
    }
    for (Param slot : hasMaps ? Maps.PARAMS.members() : List.<Param>of()) {
      look = look.with("maps." + slot.name(), slot.name() + ".png");
    }
    Model ball = ball(names.stream().map(name -> name + " part").toList(), hasMaps);
    return new ExportSubject("Every pass", look, ball, name -> PNG_START, sources);
  }

  /** A planet whose Look and parts all have this name, or nearly. */
  public static ExportSubject named(String name) {
    Look look = Look.DEFAULT.with("technique", "planet").with("maps.clouds", "earth-clouds");
    Model ball = ball(List.of(name, name + " "), false);
    return new ExportSubject(name, look, ball, each -> PNG_START, Subjects::source);
  }

  /** Two parts, Hair and Lashes, that their file blends, from both sides. */
  public static ExportSubject alphaBlended() {
    Material.Extras blended = new Material.Extras(new float[3], 1, true, false);
    Material material =
        new Material(new float[] {1, 1, 1, 0.6f}, 0, 0.5f, 1, 0.5f, true, Map.of(), blended);
    return new ExportSubject(
        "Blended",
        Look.DEFAULT,
        ball(List.of("Hair", "Lashes"), material),
        each -> PNG_START,
        Subjects::source);
  }

  /** A part for each flag, with a colour map of its own that has nearest filtering or not. */
  public static ExportSubject painted(boolean... areNearest) {
    List<Material> materials = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (boolean isNearest : areNearest) {
      String name = "Part" + names.size();
      Texture map = new Texture(name, PNG_START, Texture.CLAMP, Texture.CLAMP, isNearest, 0);
      materials.add(new Material(new float[4], 0, 1, 1, 0, false, Map.of("color", map)));
      names.add(name);
    }
    return new ExportSubject(
        "Painted", Look.DEFAULT, ball(names, materials::get), image -> PNG_START, Subjects::source);
  }

  /** A Look on its built-in model, with the smallest size of each map. It needs the built site. */
  public static ExportSubject builtIn(String title, Look look) {
    try (var mesh =
        new GZIPInputStream(
            new ByteArrayInputStream(read(ASSETS.resolve(look.model() + ".mesh"))))) {
      Model model = new PackedModel(mesh.readAllBytes()).model();
      return new ExportSubject(
          title, look, model, image -> builtInMap(image.texture().name(), look), Subjects::source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A Look on a user's files. Its images are the files as they are, with no setting applied. */
  public static ExportSubject ofFiles(String title, Look look, NamedBytes... files) {
    return new ExportSubject(
        title,
        look,
        Loads.source(List.of(), files),
        image -> image.isModelsOwn() ? image.texture().file() : builtInMap(image.texture().name()),
        Subjects::source);
  }

  public static Look preset(String name) {
    return Look.of(JvmJson.parse(read(Path.of("webapp/presets", name + ".look.json"))));
  }

  public static String source(String path) {
    return new String(read(Path.of(path)), StandardCharsets.UTF_8);
  }

  /** An export's text files, by path. */
  public static Map<String, String> texts(List<ExportFile> files) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (ExportFile file : files) {
      if (file instanceof ExportFile.Text text) {
        texts.put(text.path(), text.text());
      }
    }
    return texts;
  }

  /** Its maps and ramps, as every export has them. */
  public static List<NamedBytes> images(ExportSubject subject) {
    List<ExportFile> files = subject.commonFiles("GLSL", "glsl", subject.fields());
    files.removeIf(file -> file instanceof ExportFile.BakedMesh);
    return FileEncoder.encode(files, subject, done -> {}).stream()
        .filter(file -> file.name().matches("(maps|ramps)/.*"))
        .toList();
  }

  private static Model ball(List<String> partNames, boolean isLeafy) {
    Texture own = new Texture("own", PNG_START, Texture.REPEAT, Texture.REPEAT);
    Map<String, Texture> onMoreUvs =
        Map.of(
            "normal",
            own.withUvSet(1),
            "emission",
            own.withUvSet(2),
            "sheenColor",
            own,
            "clearcoatNormal",
            own);
    float[] extensions = {1, 0.5f, 1, 1, 0.5f, 0, 0, 0.3f, 1.8f, 1, 0.2f, 1};
    return ball(
        partNames,
        new Material(
            new float[] {1, 1, 1, 1},
            0,
            0.5f,
            1,
            isLeafy ? 0.5f : 0,
            isLeafy,
            isLeafy ? onMoreUvs : Map.of(),
            new Material.Extras(
                new float[3], 1, false, false, isLeafy ? extensions : new float[0], "")));
  }

  /** A small one, in parts of one material. */
  public static Model ball(List<String> partNames, Material material) {
    return ball(partNames, part -> material);
  }

  private static Model ball(List<String> partNames, IntFunction<Material> materials) {
    Model ball = Spheres.uvSphere(12, 8);
    int share = ball.mesh().indices().length / 3 / partNames.size() * 3;
    List<Part> parts = new ArrayList<>();
    for (String name : partNames) {
      parts.add(new Part(name, share * parts.size(), share, materials.apply(parts.size())));
    }
    Bake bake = new Bake(new short[Bake.STRIDE * ball.mesh().vertexCount()]);
    return new Model(ball.mesh(), parts, bake, ball.size(), ball.triangles(), List.of());
  }

  static byte[] builtInMap(String name, Look look) {
    return name.equals("world-rings")
        ? PngWriter.write(
            Rings.MAP_WIDTH, 1, RingProfile.texels(look.get(Look.RINGS), Rings.MAP_WIDTH))
        : builtInMap(name);
  }

  static byte[] builtInMap(String name) {
    Map<?, ?> maps = (Map<?, ?>) JvmJson.parse(read(ASSETS.resolve("maps.json")));
    return read(ASSETS.resolve((String) ((List<?>) maps.get(name)).get(0)));
  }

  private static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
