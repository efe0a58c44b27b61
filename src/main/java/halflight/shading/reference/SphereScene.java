package halflight.shading.reference;

import static halflight.shading.reference.EnvironmentGlsl.environmentDiffuse;
import static halflight.shading.reference.EnvironmentGlsl.environmentRadiance;
import static halflight.shading.reference.EnvironmentGlsl.hazed;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.reflect;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.square;
import static java.lang.Math.sqrt;

import halflight.look.Camera;
import halflight.look.Display;
import halflight.look.Look;
import halflight.look.PartShading;
import halflight.look.Placement;
import halflight.look.param.Values;
import halflight.look.technique.Layer;
import halflight.look.technique.Pass;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A Look at one moment, on the built-in sphere: the twin of {@code host/forward.frag}. */
final class SphereScene {
  private final Look look;
  private final double seconds;
  private final Camera camera;
  private final PartShading shading;
  private final Twins twins;
  private final Surface placed = new Surface();
  private final List<PlacedLight> lights = new ArrayList<>();
  private final PlacedLight sun;

  SphereScene(Look look, double seconds) {
    this.look = look;
    this.seconds = seconds;
    camera = new Camera(look.get(Look.CAMERA));
    shading = look.shading("Sphere");
    twins = new Twins(shading.technique().params().name());
    look.lights().forEach(light -> lights.add(PlacedLight.of(light, seconds)));
    sun =
        lights.stream()
            .filter(each -> !each.light().isLocal)
            .findFirst()
            .orElse(PlacedLight.NO_SUN);
    place(new Placement(look.get(Look.PLACEMENT)));
  }

  Look look() {
    return look;
  }

  Camera camera() {
    return camera;
  }

  Vec3 eye() {
    return Vec3.of(camera.eye);
  }

  /** The first directional light. */
  PlacedLight sun() {
    return sun;
  }

  /** The technique's values. */
  Values params() {
    return shading.values();
  }

  List<Pass> passes() {
    return shading.technique().passes(params()).stream()
        .filter(pass -> pass.isDrawnWith(List.of()))
        .toList();
  }

  /** The twins of the technique's file. */
  Twins twins() {
    return twins;
  }

  boolean shows(String layer) {
    return shownLayers().stream().anyMatch(shown -> shown.name().equals(layer));
  }

  /** A new Surface that holds what is the same all over the model. */
  Surface placedSurface() {
    return placed.copy();
  }

  /** {@code point} is in the world. */
  Surface applyTechnique(Surface bare, Vec3 point) {
    Vec3 position = vec3(dot(point, bare.axisX), dot(point, bare.axisY), dot(point, bare.axisZ));
    String function = shading.technique().params().name() + "Surface";
    return (Surface) twins.call(function, bare, position, seconds, params());
  }

  List<IncidentLight> lightsAt(Vec3 point) {
    return lights.stream().map(each -> each.seenFrom(point)).toList();
  }

  Vec3 shaded(Surface s, Vec3 point) {
    List<IncidentLight> arriving = lightsAt(point);
    List<Ambient> ambient = List.of(ambientAround(s));
    Vec3 color = Vec3.ZERO;
    for (Layer layer : shownLayers()) {
      if (!layer.function().isEmpty()) {
        for (Object source : layer.isPerLight() ? arriving : ambient) {
          color = color.plus((Vec3) twins.call(layer.function(), s, source, params()));
        }
      }
    }
    double separation = length(eye().minus(point));
    return hazed(color, s.V, separation, sun.direction(), sun.color(), look.get(Look.ENVIRONMENT));
  }

  private Ambient ambientAround(Surface s) {
    Values environment = look.get(Look.ENVIRONMENT);
    double scale = look.get(Look.DISPLAY).get(Display.AMBIENT);
    double alpha = sqrt(square(square(s.roughness)) + s.normalVariance);
    Vec3 mirrored = reflect(s.V.negated(), s.glossN);
    Vec3 toSun = sun.direction();
    Ambient ambient = new Ambient();
    ambient.front = environmentDiffuse(s.N, toSun, sun.color(), environment).times(scale);
    ambient.back = environmentDiffuse(s.N.negated(), toSun, sun.color(), environment).times(scale);
    ambient.reflection =
        environmentRadiance(mirrored, alpha, toSun, sun.color(), environment).times(scale);
    return ambient;
  }

  /**
   * The layer that the Look shows alone; or all layers, if that one belongs to another technique.
   */
  private List<Layer> shownLayers() {
    String asked = look.get(Look.DISPLAY).get(Display.LAYER);
    List<Layer> all = shading.technique().layers();
    List<Layer> shown = all.stream().filter(layer -> layer.isShownIn(asked)).toList();
    return shown.isEmpty() ? all : shown;
  }

  private void place(Placement placement) {
    Matrix4f model = placement.at(seconds, new Matrix4f());
    placed.axisX = Vec3.of(model.getColumn(0, new Vector3f()));
    placed.axisY = Vec3.of(model.getColumn(1, new Vector3f()));
    placed.axisZ = Vec3.of(model.getColumn(2, new Vector3f()));
    placed.mmPerUnit = placement.mmPerUnit(new double[] {1, 1, 1});
  }
}
