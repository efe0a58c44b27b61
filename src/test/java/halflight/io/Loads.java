package halflight.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.bake.Baker;
import halflight.bake.Cutout;
import halflight.export.mesh.SourceModel;
import halflight.io.fbx.FbxReader;
import halflight.io.file.FilePaths;
import halflight.io.file.ModelFiles;
import halflight.io.file.NamedBytes;
import halflight.json.BadInputException;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.RigBuilder;
import halflight.mesh.SceneMerger;
import halflight.scene.Attribute;
import halflight.scene.FloatAttribute;
import halflight.scene.Geometry;
import halflight.scene.NamedMaterial;
import halflight.scene.Node;
import halflight.scene.OriginalGltf;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.Transform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Files for the readers' tests, and checks on what comes of them. */
public final class Loads {
  /** Packed, from the bottom: a run of two red texels, then a green and a blue one as they are. */
  static final byte[] TGA =
      HexFormat.of()
          .parseHex("00000a000000000000000000020002001800" + "810000ff" + "0100ff00ff0000");

  static final ModelFormats FORMATS = new ModelFormats(new FbxReader());

  private Loads() {}

  /** A black line, in the format that the name's extension says. */
  public static NamedBytes image(String name, int width) {
    return encode(name, new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB));
  }

  /** A PNG of one row. */
  static NamedBytes png(String name, int... argb) {
    BufferedImage image = new BufferedImage(argb.length, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, argb.length, 1, argb, 0, argb.length);
    return encode(name, image);
  }

  private static NamedBytes encode(String name, BufferedImage image) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, FilePaths.extension(name), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new NamedBytes(name, out.toByteArray());
  }

  static Model read(NamedBytes... files) {
    return read(files, (reader, scene) -> SceneMerger.merge(scene, reader.files()));
  }

  public static Scene scene(NamedBytes... files) {
    return read(files, (reader, scene) -> scene);
  }

  /**
   * A model with its scene, as an export reads them, and with a quick bake that knows no cut-outs.
   */
  public static SourceModel source(List<SourceModel.ClipSource> clipFiles, NamedBytes... files) {
    OriginalGltf originals = OriginalGltf.empty();
    List<Scene> read = new ArrayList<>();
    new ModelReader(List.of(files), FORMATS, new JvmPlatform(), originals).read(read::add);
    Model model = RigBuilder.merge(read.get(0), ModelFiles.NONE);
    List<Cutout> cutouts = model.parts().stream().map(part -> Cutout.NONE).toList();
    Bake bake = Baker.bake(model, cutouts, Baker.Quality.QUICK, done -> {});
    return SourceModel.of(model.withBake(bake), read.get(0), originals, clipFiles);
  }

  private static <T> T read(NamedBytes[] files, BiFunction<ModelReader, Scene, T> finish) {
    List<T> read = new ArrayList<>();
    ModelReader reader = new ModelReader(List.of(files), FORMATS, new JvmPlatform());
    try {
      reader.read(scene -> read.add(finish.apply(reader, scene)));
    } catch (BadInputException e) {
      throw reader.named(e);
    }
    return read.get(0);
  }

  /**
   * The corners of a scene's triangles, in its own units. Merging centres and scales them, so a
   * triangle at a known place is merged with them, last, to show how.
   */
  public static List<Vector3d> corners(Scene scene) {
    float reach = (float) Arrays.stream(SceneMerger.merge(scene, ModelFiles.NONE).size()).sum();
    Attribute ruler = new FloatAttribute(new float[] {0, 0, 0, reach, 0, 0, 0, reach, 0}, 3);
    Primitive primitive =
        new Primitive(
            Map.of(Primitive.POSITION, ruler),
            new int[] {0, 1, 2},
            scene.materials().size(),
            List.of());
    List<Node> nodes = new ArrayList<>(scene.nodes());
    nodes.add(new Node("", Node.NONE, Transform.IDENTITY, new Geometry("", List.of(primitive))));
    List<NamedMaterial> materials = new ArrayList<>(scene.materials());
    materials.add(materials.get(0));
    Mesh mesh =
        SceneMerger.merge(
                new Scene(nodes, materials, scene.skins(), List.of(), List.of(), Map.of()),
                ModelFiles.NONE)
            .mesh();
    int count = mesh.indices().length - 3;
    Vector3f origin = position(mesh, count);
    double scale = reach / position(mesh, count + 1).distance(origin);
    return IntStream.range(0, count)
        .mapToObj(corner -> new Vector3d(position(mesh, corner)).sub(origin).mul(scale))
        .toList();
  }

  /** To within a float's precision, in a scene a few units across. */
  static void assertCorners(List<Vector3d> expected, Scene scene) {
    List<Vector3d> corners = corners(scene);
    assertEquals(expected.size(), corners.size());
    for (int i = 0; i < corners.size(); i++) {
      assertEquals(
          0,
          expected.get(i).distance(corners.get(i)),
          1e-4,
          expected.get(i) + " is at " + corners.get(i));
    }
  }

  static List<String> sideFiles(NamedBytes file) {
    return List.copyOf(
        ModelReader.sideFiles(file, !file.name().endsWith("mtl"), FORMATS, new JvmPlatform()));
  }

  static void assertRefused(String cause, NamedBytes... files) {
    String message = assertThrows(BadInputException.class, () -> read(files)).getMessage();
    assertTrue(message.startsWith(files[0].name() + ": ") && message.contains(cause), message);
  }

  static void assertWarns(String words, Model model) {
    List<String> warnings = model.warnings();
    assertTrue(warnings.stream().anyMatch(w -> w.contains(words)), warnings.toString());
  }

  /** Every triangle is wound to face this way, and its normals agree. */
  static void assertFaces(Model model, float x, float y, float z) {
    Mesh mesh = model.mesh();
    for (int corner = 0; corner < mesh.indices().length; corner++) {
      assertEquals(0, area(mesh, corner / 3).normalize().distance(x, y, z), 1e-5);
      assertEquals(0, normal(mesh, corner).distance(x, y, z), 1e-5);
    }
  }

  static Vector3f normal(Mesh mesh, int corner) {
    return vector(mesh.normals(), mesh.indices()[corner]);
  }

  static Vector3f position(Mesh mesh, int corner) {
    return vector(mesh.positions(), mesh.indices()[corner]);
  }

  static Vector3f area(Mesh mesh, int triangle) {
    Vector3f a = vector(mesh.positions(), mesh.indices()[triangle * 3]);
    Vector3f b = vector(mesh.positions(), mesh.indices()[triangle * 3 + 1]);
    Vector3f c = vector(mesh.positions(), mesh.indices()[triangle * 3 + 2]);
    return b.sub(a).cross(c.sub(a)).mul(0.5f);
  }

  private static Vector3f vector(float[] values, int vertex) {
    return new Vector3f(values[vertex * 3], values[vertex * 3 + 1], values[vertex * 3 + 2]);
  }
}
