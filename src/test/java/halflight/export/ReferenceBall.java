package halflight.export;

import halflight.build.generate.Spheres;
import halflight.export.mesh.SourceModel;
import halflight.look.Look;
import halflight.look.Quoted;
import halflight.look.technique.Techniques;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.MikkTSpace;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The sphere that the CPU reference draws, as something to export, and Looks to draw it in. */
public final class ReferenceBall {
  /** Two suns and a lamp, an even environment, and nothing that an engine leaves out. */
  private static final String BASE_LOOK =
      """
      {'camera': {'azimuth': 20, 'elevation': 10, 'distance': 1.7},
       'placement': {'rotation': [10, 20, 30], 'heightMm': 300},
       'lights': [
        {'azimuth': 50, 'elevation': 30, 'color': '#fff2e0', 'size': 6, 'shadow': false},
        {'azimuth': -40, 'elevation': -30, 'intensity': 0.3, 'size': 6, 'shadow': false},
        {'type': 'point', 'azimuth': -130, 'elevation': 15, 'distance': 1.4, 'range': 50,
         'color': '#a0c0ff', 'intensity': 4, 'size': 6, 'shadow': false}],
       'environment': {'zenith': '#708090', 'horizon': '#708090', 'ground': '#708090',
                       'softbox': 0, 'strips': 0},
       'backdrop': {'type': 'color', 'color': '#000000'},
       'display': {'ambient': 0.5, 'toneMap': 'none'}}""";

  /** The values that bring out more of a technique than its defaults do. */
  private static final Map<String, String> VALUES =
      Map.of(
          "skin", "{'melanin': 0.2, 'flatStrength': 2}",
          "alien",
              """
          {'threshold': 0.55, 'windowSoftness': 0.1, 'translucency': 1, 'clearCoat': 0.1,
           'mottle': 0.5}""",
          "translucent",
              """
          {'color': '#607090', 'specular': 3, 'thinness': 'baked', 'depthMm': 200, 'veins': 0.5,
           'veinSizeMm': 150}""",
          "planet", "{'softness': 1, 'shellScale': 1.3, 'density': 0.3, 'glint': 2}",
          "hair", "{'color': '#805030', 'strands': 0}",
          "eye", "{'color': '#b0a090'}",
          "plain", "{'color': '#907060', 'specular': 3, 'roughness': 0.8}");

  private ReferenceBall() {}

  /** One for each technique, which together make every pass that needs no map. */
  public static Stream<String> techniques() {
    return Techniques.names().stream()
        .map(
            name ->
                "{'technique': '%1$s', '%1$s': %2$s}"
                    .formatted(name, VALUES.getOrDefault(name, "{}")));
  }

  /** Each change, as JSON in single quotes, is laid over the base Look. */
  public static Look look(String... changes) {
    Look look = Look.DEFAULT;
    for (String layer : Stream.concat(Stream.of(BASE_LOOK), Stream.of(changes)).toList()) {
      look = look.overlaidWith(Quoted.json(layer));
    }
    return look;
  }

  /** With the bake values that the reference assumes. */
  public static ExportSubject in(Look look) {
    return in(look, Spheres.uvSphere(192, 96));
  }

  /** As {@link #in}, but of a model that has a rig, and so may be drawn in any pose. */
  public static ExportSubject rigged(Look look) {
    SourceModel still = in(look).sourceModel();
    Model model = still.model().withRig(new byte[1]);
    return new ExportSubject(
        "Ball",
        look,
        new SourceModel(
            model,
            still.scene(),
            still.toModel(),
            still.parts(),
            List.of(),
            still.original(),
            still.hasFile()),
        image -> new byte[0],
        Subjects::source);
  }

  /** A coarser one, of another material. */
  public static ExportSubject in(Look look, Material material) {
    Model ball = Spheres.uvSphere(12, 8);
    Part part = new Part("Sphere", 0, ball.mesh().indices().length, material);
    return in(
        look,
        new Model(ball.mesh(), List.of(part), Bake.NONE, ball.size(), ball.triangles(), List.of()));
  }

  /**
   * With a normal map, and with MikkTSpace's tangents times {@code sign}: at 0 it has none, and at
   * −1 its relief is the other way about.
   */
  public static ExportSubject bumped(int sign) {
    Model ball = Spheres.uvSphere(96, 48);
    Mesh mesh = ball.mesh();
    float[] tangents =
        new MikkTSpace(mesh.positions(), mesh.normals(), mesh.uvs(), mesh.indices()).tangents;
    for (int i = 0; i < tangents.length; i++) {
      tangents[i] *= i % 4 == 3 ? 1 : sign;
    }
    return in(
        look("{'technique': 'plain', 'maps': {'normal': 'bark-normal'}}"),
        ball.withMesh(
            new Mesh(
                mesh.positions(),
                mesh.normals(),
                mesh.uvs(),
                mesh.colors(),
                mesh.sway(),
                mesh.indices(),
                mesh.moreUvs(),
                Arrays.copyOf(tangents, 4 * mesh.vertexCount()))));
  }

  private static ExportSubject in(Look look, Model ball) {
    short[] bake = new short[Bake.STRIDE * ball.mesh().vertexCount()];
    for (int at = 0; at < bake.length; at += Bake.STRIDE) {
      bake[at + Bake.THICKNESS] = (short) (Bake.ONE * 0.9 / Math.sqrt(3));
      bake[at + Bake.OCCLUSION] = (short) Bake.ONE;
    }
    return new ExportSubject(
        "Ball",
        look,
        ball.withBake(new Bake(bake)),
        image -> Subjects.builtInMap(image.texture().name()),
        Subjects::source);
  }
}
