package halflight.io.fbx.animation;

import halflight.io.fbx.document.FbxDocument;
import halflight.io.fbx.document.FbxObject;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Quaterniond;
import org.jspecify.annotations.Nullable;

/** An animation stack: layers of curves on objects' properties, blended from the bottom up. */
public final class Take {
  /** The file's own pose. */
  public static final Take NONE = new Take("");

  static final String TRANSLATION = "Lcl Translation";
  static final String ROTATION = "Lcl Rotation";
  static final String SCALING = "Lcl Scaling";
  static final String PERCENT = "DeformPercent";

  /** Values of a layer's BlendMode. Any other blends with what is below, by the layer's weight. */
  private static final int ADDITIVE = 0;

  private static final int OVERRIDE = 1;

  /** Such a take is baked frame by frame, however few keys the file has. */
  private static final double MAX_EXTRAPOLATED_SECONDS = 600;

  /**
   * What one layer puts on one property.
   *
   * @param constants stand in for the curves that it lacks; NaN where the property's own value does
   */
  record Input(FbxObject layer, boolean isBase, double[] constants, @Nullable FbxCurve[] curves) {
    double[] at(double time, double[] own) {
      double[] value = new double[3];
      for (int i = 0; i < 3; i++) {
        FbxCurve curve = curves[i];
        value[i] =
            curve != null ? curve.at(time) : Double.isNaN(constants[i]) ? own[i] : constants[i];
      }
      return value;
    }
  }

  final String name;

  /** In seconds. */
  double start;

  double end;

  /** Whether some curve is on a transform or a blend shape, and whether a visibility changes. */
  boolean hasCurves;

  boolean changesVisibility;

  private boolean extrapolates;

  private final Map<FbxObject, Map<String, List<Input>>> inputs = new HashMap<>();

  private Take(String name) {
    this.name = name;
  }

  /** It runs over the span that it states, or else from its first key to its last. */
  Take(FbxObject stack, FbxDocument file, Function<FbxObject, FbxCurve> curves) {
    this(stack.name);
    start = Double.POSITIVE_INFINITY;
    end = Double.NEGATIVE_INFINITY;
    List<FbxObject> layers = stack.connected("AnimationLayer", "");
    for (int i = 0; i < layers.size(); i++) {
      if (layers.get(i).number("Mute", 0) == 0) {
        for (FbxObject curveNode : layers.get(i).connected("AnimationCurveNode", "")) {
          file.arrays.reserve(100.0 * (curveNode.sources.size() + curveNode.destinations.size()));
          add(curveNode, layers.get(i), i == 0, curves);
        }
      }
    }
    for (String span : List.of("Reference", "Local")) {
      if (stack.number(span + "Stop", 0) > stack.number(span + "Start", 0)) {
        start = stack.number(span + "Start", 0) / file.ticksPerSecond;
        end = stack.number(span + "Stop", 0) / file.ticksPerSecond;
      }
    }
    if (extrapolates && end - start > MAX_EXTRAPOLATED_SECONDS) {
      throw new BadInputException("it repeats a curve for longer than the limit of 10 minutes");
    }
  }

  /** Those on a property, and those on the weights of their layers. */
  List<Input> inputs(FbxObject object, String property) {
    List<Input> all = new ArrayList<>(on(object, property));
    on(object, property).forEach(input -> all.addAll(on(input.layer, "Weight")));
    return all;
  }

  /** Three numbers, of which a property of one uses the first. */
  double[] value(FbxObject object, String property, double fallback, double time) {
    double[] value = object.vector(property, fallback);
    for (Input input : on(object, property)) {
      boolean multiplies =
          !input.isBase
              && property.equals(SCALING)
              && input.layer.number("ScaleAccumulationMode", 0) == 0;
      blend(input, time, multiplies, value);
    }
    return value;
  }

  /** A layer is blended angle by angle, or as a quaternion. Above one of the latter, all are. */
  Quaterniond rotation(FbxObject object, int order, double time) {
    double[] degrees = object.vector(ROTATION, 0);
    Quaterniond whole = null;
    for (Input input : on(object, ROTATION)) {
      if (whole == null
          && (input.isBase || input.layer.number("RotationAccumulationMode", 0) != 0)) {
        blend(input, time, false, degrees);
        continue;
      }
      whole = whole == null ? Euler.rotation(degrees, order) : whole;
      Quaterniond turn =
          Euler.rotation(input.at(time, isAdditive(input) ? new double[3] : degrees), order);
      double weight = weight(input, time);
      whole =
          isAdditive(input)
              ? whole.mul(new Quaterniond().slerp(turn, weight))
              : whole.slerp(turn, weight);
    }
    return whole == null ? Euler.rotation(degrees, order) : whole.normalize();
  }

  private void blend(Input input, double time, boolean multiplies, double[] value) {
    double neutral = multiplies ? 1 : 0;
    boolean isAdditive = isAdditive(input);
    double[] given = input.at(time, isAdditive ? new double[] {neutral, neutral, neutral} : value);
    double weight = weight(input, time);
    double kept = isAdditive ? 1 : 1 - weight;
    for (int i = 0; i < 3; i++) {
      value[i] =
          multiplies
              ? power(value[i], kept) * power(given[i], weight)
              : value[i] * kept + given[i] * weight;
    }
  }

  private static boolean isAdditive(Input input) {
    return !input.isBase && input.layer.number("BlendMode", ADDITIVE) == ADDITIVE;
  }

  private double weight(Input input, double time) {
    if (input.isBase || input.layer.number("BlendMode", ADDITIVE) == OVERRIDE) {
      return 1;
    }
    double[] percent = input.layer.vector("Weight", 100);
    for (Input keyed : on(input.layer, "Weight")) {
      percent = keyed.at(time, percent);
    }
    return Math.max(0, Math.min(percent[0] / 100, 1));
  }

  /** A mirrored scale stays mirrored. */
  private static double power(double scale, double exponent) {
    return exponent == 0 ? 1 : Math.signum(scale) * Math.pow(Math.abs(scale), exponent);
  }

  private List<Input> on(FbxObject object, String property) {
    Map<String, List<Input>> ofObject = inputs.get(object);
    List<Input> found = ofObject == null ? null : ofObject.get(property);
    return found == null ? List.of() : found;
  }

  private void add(
      FbxObject curveNode, FbxObject layer, boolean isBase, Function<FbxObject, FbxCurve> curves) {
    for (FbxObject.Link target : curveNode.destinations) {
      String property = target.property();
      boolean moves = property.startsWith("Lcl ") || property.equals(PERCENT);
      if (moves || property.equals("Weight") || property.equals("Visibility")) {
        Input input = new Input(layer, isBase, constants(curveNode, property), new FbxCurve[3]);
        for (FbxObject.Link link : curveNode.sources) {
          FbxCurve curve =
              link.object().is("AnimationCurve", "") ? curves.apply(link.object()) : null;
          if (curve != null && curve.times.length > 0) {
            input.curves[Math.max(0, List.of("d|X", "d|Y", "d|Z").indexOf(link.property()))] =
                curve;
            start = Math.min(start, curve.times[0]);
            end = Math.max(end, curve.times[curve.times.length - 1]);
            hasCurves |= moves;
            extrapolates |= !curve.isConstant && curve.extrapolates();
            changesVisibility |= property.equals("Visibility") && !curve.isConstant;
          }
        }
        inputs
            .computeIfAbsent(target.object(), object -> new HashMap<>())
            .computeIfAbsent(property, name -> new ArrayList<>())
            .add(input);
      }
    }
  }

  private static double[] constants(FbxObject curveNode, String property) {
    return new double[] {
      curveNode.number("d|X", curveNode.number("d|" + property, Double.NaN)),
      curveNode.number("d|Y", Double.NaN),
      curveNode.number("d|Z", Double.NaN)
    };
  }
}
