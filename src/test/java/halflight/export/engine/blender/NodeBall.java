package halflight.export.engine.blender;

import static halflight.export.nodes.GraphEvaluator.vector;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.MathGlsl.square;
import static halflight.shading.reference.MathGlsl.unit;
import static halflight.shading.reference.MicrofacetGlsl.ggx;
import static java.nio.charset.StandardCharsets.UTF_8;

import halflight.build.JvmJson;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.export.nodes.GraphEvaluator;
import halflight.json.Json;
import halflight.look.Camera;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.Values;
import halflight.shading.reference.MathGlsl;
import halflight.shading.reference.Vec3;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * Draws the Blender export of a sphere as its scripts wire it, in an even world. Nothing shades a
 * lamp. A model unit is not Blender's unit, so that a shader cannot take one for the other.
 */
final class NodeBall {
  private static final double RADIUS = 1 / Math.sqrt(3);
  private static final double UNIT = 3;

  private final Look look;
  private final Map<String, Object> files = new HashMap<>();
  private final Map<String, Raster> images = new HashMap<>();
  private final Matrix4f placement;
  private final Vec3 eye;
  private final Vec3 world;

  NodeBall(ExportSubject subject) throws IOException {
    look = subject.look();
    List<ExportFile> all = new BlenderExporter().files(subject);
    Subjects.texts(all)
        .forEach(
            (path, text) ->
                files.put(
                    path, path.endsWith(".json") ? JvmJson.parse(text.getBytes(UTF_8)) : text));
    for (ExportFile file : all) {
      if (file instanceof ExportFile.Image image && file.path().startsWith("noise/")) {
        images.put(file.path(), ImageIO.read(new ByteArrayInputStream(image.bytes())).getRaster());
      }
    }
    placement = new Placement(look.get(Look.PLACEMENT)).at(0, new Matrix4f());
    eye = inBlender(new Camera(look.get(Look.CAMERA)).eye);
    world = vector(at(files.get("scene.json"), "worldLight"));
  }

  /** Linear light at a pixel of a square picture. Later passes lie outside the earlier ones. */
  Vec3 light(String renderer, int x, int y, int side) {
    Camera camera = new Camera(look.get(Look.CAMERA));
    Vec3 across =
        inBlender(camera.right)
            .times(2 * (x + 0.5) / side - 1)
            .plus(inBlender(camera.up).times(1 - 2 * (y + 0.5) / side));
    Vec3 ray = unit(across.times(camera.halfSide).minus(inBlender(camera.back)));
    Vec3 light = Vec3.ZERO;
    for (Object material : Json.list(files.get("materials.json"), "")) {
      Point front = new Point(material, unit(eye), RADIUS, unit(eye), 0);
      double radius = RADIUS + length(front.known.get("displacement")) / UNIT;
      double nearest = -dot(eye, ray);
      double halfChord = Math.sqrt(square(radius) - dot(eye, eye) + square(nearest));
      for (int sign = 1; sign >= -1 && halfChord > 0; sign -= 2) {
        Vec3 up = unit(eye.plus(ray.times(nearest + sign * halfChord)));
        light =
            new Point(material, up, radius, ray.negated(), 2 * camera.halfSide / side)
                .over(light, renderer);
      }
    }
    return light;
  }

  /** The outputs of a function of the library. */
  Map<String, Vec3> function(String name, Vec3 p) {
    return new GraphEvaluator(Map.of(), this::texel)
        .outputs(at(files.get("groups.json"), name), Map.of("p", p));
  }

  private List<Vec3> texel(String node, List<Vec3> in) {
    Raster image =
        images.get(node.equals("nodeValueTable") ? "noise/value.png" : "noise/simplex.png");
    Vec3 uv = in.get(0);
    double[] rgba = new double[4];
    image.getPixel(
        (int) (uv.x() * image.getWidth()), (int) ((1 - uv.y()) * image.getHeight()), rgba);
    return List.of(Vec3.of(rgba).over(255), vector(rgba[3] / 255));
  }

  private static Object at(Object json, String key) {
    return Json.object(json, "").get(key);
  }

  private static Vec3 inBlender(Vector3f v) {
    return Vec3.of(BlenderScene.inBlender(v));
  }

  /** What the nodes see of one point of the sphere. */
  private final class Point {
    private final Object material;
    private final Vec3 up;
    private final Vec3 position;
    private final Vec3 toEye;
    private final GraphEvaluator blender;
    private final Map<String, Vec3> known = new HashMap<>();

    Point(Object material, Vec3 up, double radius, Vec3 toEye, double pixelAngle) {
      this.material = material;
      this.up = up;
      this.toEye = toEye;
      position = up.times(radius * UNIT);
      blender = new GraphEvaluator(Json.object(files.get("groups.json"), ""), this::node);
      Json.object(at(material, "values"), "")
          .forEach(
              (name, value) ->
                  List.of("number", "color", "choice").stream()
                      .filter(kind -> at(value, kind) != null)
                      .forEach(kind -> known.put(name, vector(at(value, kind)))));
      known.put("pixelAngle", vector(pixelAngle));
      known.put("worldLight", world);
      known.putAll(stage("Surface", Map.of()));
    }

    Vec3 over(Vec3 behind, String renderer) {
      Map<String, Vec3> sums = new HashMap<>();
      List.of("emitted", "reflected", "highlight", "excess", "passAlpha", "glare")
          .forEach(name -> sums.put(name, Vec3.ZERO));
      List<Map<String, Vec3>> lamps = new ArrayList<>();
      for (Values light : look.lights()) {
        Map<String, Vec3> lamp =
            blender.outputs(at(files.get("groups.json"), "Arrival"), lamp(light));
        lamp.put("shadow", Vec3.ONE);
        lamp.putAll(stage(renderer + " lamp", lamp));
        sums.replaceAll((name, sum) -> sum.plus(lamp.get(name)));
        lamps.add(lamp);
      }
      Map<String, Vec3> c = stage(renderer + " closures", sums);
      // The reference clips each layer before it blends the next.
      Vec3 light =
          c.get("emission").plus(behind.map(MathGlsl::clamp01).times(c.get("transparency")));
      light =
          light.plus(
              world.times(
                  c.get("diffuse")
                      .plus(c.get("translucent"))
                      .plus(c.get("glossy").times(glossyAlbedo(c)))));
      for (Map<String, Vec3> lamp : lamps) {
        light = light.plus(lamp.get("irradiance").times(bsdfs(c, lamp)));
      }
      return light;
    }

    /** The share of an even light that white GGX reflects, by samples of its facets' normals. */
    private double glossyAlbedo(Map<String, Vec3> c) {
      double a2 = Math.max(Math.pow(c.get("roughness").x(), 4), 1e-6);
      double cosine = Math.abs(dot(c.get("glossNormal"), toEye));
      Vec3 view = new Vec3(Math.sqrt(Math.max(1 - square(cosine), 0)), 0, cosine);
      double sum = 0;
      for (int i = 0; i < 256; i++) {
        double share = (i + 0.5) / 256;
        double z = Math.sqrt((1 - share) / (1 + (a2 - 1) * share));
        double aside = Math.sqrt(1 - z * z);
        Vec3 facet = new Vec3(aside * Math.cos(2.4 * i), aside * Math.sin(2.4 * i), z);
        Vec3 toLight = facet.times(2 * dot(view, facet)).minus(view);
        double density = a2 * z / square(1 + (a2 - 1) * z * z) / (4 * Math.abs(dot(view, facet)));
        sum += ggx(new Vec3(0, 0, 1), view, toLight, a2) / density;
      }
      return sum / 256;
    }

    /** Cycles's Toon BSDF is even within its cone, and integrates to its colour. */
    private Vec3 bsdfs(Map<String, Vec3> c, Map<String, Vec3> lamp) {
      Vec3 toLight = lamp.get("toLight");
      double cosine = dot(c.get("normal"), toLight);
      double a2 = Math.pow(c.get("roughness").x(), 4) + 0.25 * square(lamp.get("radius").x());
      double cone = 2 * (1 - Math.cos(lamp.get("toonSize").x() * Math.PI / 2));
      return c.get(cosine > 0 ? "diffuse" : "translucent")
          .times(Math.abs(cosine))
          .plus(c.get("glossy").times(ggx(c.get("glossNormal"), toEye, toLight, Math.min(a2, 1))))
          .plus(lamp.get("toonColor").over(cone));
    }

    private Map<String, Vec3> lamp(Values values) {
      Light light = new Light(values);
      Vec3 place = inBlender(light.positionAt(0, new Vector3f())).times(UNIT);
      double edge = light.coneOuter;
      return Map.of(
          "position", place,
          "axis", inBlender(light.directionAt(0, new Vector3f())),
          "color", Vec3.of(light.color).times(light.isLocal ? UNIT * UNIT : 1),
          "radius", vector(light.radius * (light.isLocal ? length(place.minus(position)) : 1)),
          "isLocal", vector(light.isLocal ? 1 : 0),
          "isArea", Vec3.ZERO,
          "cone", vector(light.isSpot ? 2 * Math.acos(edge) : 0),
          "softness", vector((light.coneInner - edge) / (1 - edge)),
          "range", vector(light.range),
          "castsShadow", vector(light.castsShadow ? 1 : 0));
    }

    private Map<String, Vec3> stage(String name, Map<String, Vec3> more) {
      Map<String, Vec3> inputs = new HashMap<>(known);
      inputs.putAll(more);
      return blender.outputs(at(files.get((String) at(material, "shader")), name), inputs);
    }

    /** The object's space is the world's, and the mesh has no UVs to change. */
    private List<Vec3> node(String name, List<Vec3> in) {
      double facing = Math.signum(dot(up, toEye));
      return switch (name) {
        case "nodePosition", "nodeObjectPosition" -> List.of(position);
        case "nodeNormal", "nodeBump" -> List.of(up.times(facing));
        case "nodeIsCameraRay" -> List.of(Vec3.ONE);
        case "nodeIncoming" -> List.of(toEye);
        case "nodeBackfacing" -> List.of(vector(facing < 0 ? 1 : 0));
        case "nodeViewDistance" -> List.of(vector(length(eye.times(UNIT).minus(position))));
        case "nodeSeconds", "nodeUv", "nodeWhiteNoise" -> List.of(Vec3.ZERO);
        case "nodeToWorld" -> in;
        case "nodeObjectProperty" -> List.of(axis((int) in.get(0).x()).times(UNIT));
        case "nodeAttribute" -> List.of(attribute((int) in.get(0).x()));
        case "nodeValueTable", "nodeSimplexTable" -> texel(name, in);
        case "map_body" -> List.of(Vec3.ONE, Vec3.ONE);
        default -> List.of(ramp(at(at(at(material, "ramps"), name), "stops"), in.get(0).x()));
      };
    }

    private Vec3 attribute(int index) {
      Vec3 normal = new Vec3(dot(up, axis(0)), dot(up, axis(1)), dot(up, axis(2)));
      List<Vec3> stored = List.of(normal.times(RADIUS), normal, new Vec3(0.9 * RADIUS, 1, 0));
      return index < stored.size() ? stored.get(index) : Vec3.ZERO;
    }

    private Vec3 axis(int index) {
      return inBlender(placement.getColumn(index, new Vector3f()));
    }

    private static Vec3 ramp(Object json, double factor) {
      Vec3 color = Vec3.ZERO;
      double last = -1;
      for (Object each : Json.list(json, "")) {
        List<Object> stop = Json.list(each, "");
        double position = vector(stop.get(0)).x();
        double along = Math.max(0, Math.min((factor - last) / (position - last), 1));
        color = color.times(1 - along).plus(vector(stop.subList(1, 4)).times(along));
        last = position;
      }
      return color;
    }
  }
}
