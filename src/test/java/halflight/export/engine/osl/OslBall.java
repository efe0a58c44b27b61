package halflight.export.engine.osl;

import static halflight.export.engine.osl.CyclesPoint.fromBlender;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.MathGlsl.unit;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.export.shader.MaterialInputs;
import halflight.io.file.NamedBytes;
import halflight.look.Camera;
import halflight.look.Display;
import halflight.look.Environment;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.shading.reference.Vec3;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Traces rays through the OSL export of a sphere, in an even environment and with no lamps. */
final class OslBall {
  private static final double RADIUS = 1 / Math.sqrt(3);

  /** Thickness and occlusion, as build.py stores them. */
  private static final Map<String, Object> BAKE = Map.of("Body", new Vec3(0.9 * RADIUS, 1, 0));

  private record Layer(Interpreter shader, double radius) {}

  private record Hit(Layer layer, double distance) {}

  private final Camera camera;
  private final CyclesPoint.Setup setup;
  private final Vec3 environment;
  private final List<Layer> layers = new ArrayList<>();

  OslBall(ExportSubject subject, double ceiling) throws IOException {
    Look look = subject.look();
    camera = new Camera(look.get(Look.CAMERA));
    environment =
        Vec3.of(look.get(Look.ENVIRONMENT).get(Environment.ZENITH))
            .times(look.get(Look.DISPLAY).get(Display.AMBIENT));
    Matrix4f model = new Placement(look.get(Look.PLACEMENT)).at(0, new Matrix4f());
    List<Vec3> axes =
        IntStream.range(0, 3).mapToObj(i -> Vec3.of(model.getColumn(i, new Vector3f()))).toList();
    Map<String, String> files = Subjects.texts(new OslExporter().files(subject));
    setup =
        new CyclesPoint.Setup(
            subject.sceneUnit(), axes, Vec3.of(camera.eye), images(subject), ceiling);
    for (EngineMaterial material : MaterialInputs.materials(subject)) {
      Interpreter shader = new Interpreter(files.get(material.id() + ".osl"));
      Vec3 front = unit(setup.eye());
      CyclesPoint point = new CyclesPoint(setup, front.times(RADIUS), front, front);
      Vec3 moved = (Vec3) shader.run(point, BAKE).getOrDefault("Displacement", Vec3.ZERO);
      layers.add(new Layer(shader, RADIUS + point.inUnits(dot(fromBlender(moved), front))));
    }
  }

  static List<ClosureLobe> lobes(Map<String, Object> outputs) {
    return ((List<?>) outputs.get("BSDF")).stream().map(ClosureLobe.class::cast).toList();
  }

  /** Linear light at a pixel of a square picture. */
  Vec3 at(int x, int y, int side) {
    Vec3 ray = ray(x, y, side);
    Vec3 light = Vec3.ZERO;
    Vec3 through = Vec3.ONE;
    for (Hit hit : hits(ray)) {
      CyclesPoint point = point(ray, hit.distance);
      CyclesPoint[] beside = {
        beside(point, ray(x + 1, y, side)), beside(point, ray(x, y + 1, side))
      };
      Vec3 onward = Vec3.ZERO;
      for (ClosureLobe lobe : lobes(hit.layer.shader.run(point, BAKE, beside))) {
        Vec3 weight = through.times(lobe.weight());
        switch (lobe.kind()) {
          case "transparent" -> onward = onward.plus(weight);
          case "emission" -> light = light.plus(weight);
          default -> light = light.plus(weight.times(environment));
        }
      }
      through = onward;
      if (length(through) == 0) {
        break;
      }
    }
    return light;
  }

  private List<Hit> hits(Vec3 ray) {
    List<Hit> hits = new ArrayList<>();
    double nearest = -dot(setup.eye(), ray);
    for (Layer layer : layers) {
      double square =
          layer.radius * layer.radius - dot(setup.eye(), setup.eye()) + nearest * nearest;
      for (int side = -1; square > 0 && side <= 1; side += 2) {
        hits.add(new Hit(layer, nearest + side * Math.sqrt(square)));
      }
    }
    hits.sort(Comparator.comparing(Hit::distance));
    return hits;
  }

  private CyclesPoint beside(CyclesPoint point, Vec3 ray) {
    return point(
        ray, dot(point.position().minus(setup.eye()), point.normal()) / dot(ray, point.normal()));
  }

  private CyclesPoint point(Vec3 ray, double distance) {
    Vec3 position = setup.eye().plus(ray.times(distance));
    return new CyclesPoint(setup, position, unit(position), ray.negated());
  }

  private Vec3 ray(int x, int y, int side) {
    Vec3 across =
        Vec3.of(camera.right)
            .times(2 * (x + 0.5) / side - 1)
            .plus(Vec3.of(camera.up).times(1 - 2 * (y + 0.5) / side));
    return unit(across.times(camera.halfSide).minus(Vec3.of(camera.back)));
  }

  private static Map<String, BufferedImage> images(ExportSubject subject) throws IOException {
    Map<String, BufferedImage> images = new HashMap<>();
    for (NamedBytes file : Subjects.images(subject)) {
      images.put(file.name(), ImageIO.read(new ByteArrayInputStream(file.bytes())));
    }
    return images;
  }
}
