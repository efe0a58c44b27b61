package halflight.export.engine.osl;

import static halflight.shading.reference.GlslBuiltins.cross;
import static halflight.shading.reference.GlslBuiltins.dot;
import static halflight.shading.reference.GlslBuiltins.length;
import static halflight.shading.reference.GlslBuiltins.reflect;
import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import halflight.shading.reference.Vec3;
import halflight.shading.reference.Vec4;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * What exports may call of {@code stdosl.h} and of oslc's own table. A call must match a signature
 * exactly, but for the kinds of triple, which are alike.
 */
final class StandardLibrary {
  /** By name and number of arguments, which are all floats or all triples. */
  private static final Map<String, ToDoubleFunction<double[]>> PER_COMPONENT =
      Map.ofEntries(
          entry("abs1", x -> Math.abs(x[0])),
          entry("acos1", x -> Math.acos(x[0])),
          entry("asin1", x -> Math.asin(x[0])),
          entry("atan22", x -> Math.atan2(x[0], x[1])),
          entry("ceil1", x -> Math.ceil(x[0])),
          entry("clamp3", x -> Math.max(Math.min(x[0], x[2]), x[1])),
          entry("cos1", x -> Math.cos(x[0])),
          entry("degrees1", x -> Math.toDegrees(x[0])),
          entry("exp1", x -> Math.exp(x[0])),
          entry("exp21", x -> Math.pow(2, x[0])),
          entry("floor1", x -> Math.floor(x[0])),
          entry("inversesqrt1", x -> x[0] > 0 ? 1 / Math.sqrt(x[0]) : 0),
          entry("log1", x -> Math.log(x[0])),
          entry("log21", x -> Math.log(x[0]) / Math.log(2)),
          entry("max2", x -> Math.max(x[0], x[1])),
          entry("min2", x -> Math.min(x[0], x[1])),
          entry("mix3", x -> x[0] * (1 - x[2]) + x[1] * x[2]),
          entry("pow2", x -> Math.pow(x[0], x[1])),
          entry("radians1", x -> Math.toRadians(x[0])),
          entry("sign1", x -> Math.signum(x[0])),
          entry("sin1", x -> Math.sin(x[0])),
          entry("smoothstep3", x -> hermite((x[2] - x[0]) / (x[1] - x[0]))),
          entry("sqrt1", x -> Math.sqrt(Math.max(x[0], 0))),
          entry("step2", x -> x[1] < x[0] ? 0 : 1),
          entry("tan1", x -> Math.tan(x[0])));

  OslRenderer renderer;

  /**
   * 0 while the next pixel across is shaded, 1 for the next one down, and 2 for the pixel itself.
   */
  int run;

  private final List<List<List<Vec3>>> differenced = new ArrayList<>();

  void forgetNeighbours() {
    differenced.forEach(runs -> runs.forEach(List::clear));
  }

  /** Null if there is no such function. */
  Value call(String name, List<Value> given) {
    String types = given.stream().map(StandardLibrary::letter).collect(joining());
    ToDoubleFunction<double[]> each = PER_COMPONENT.get(name + given.size());
    if (each != null) {
      return types.matches("f+|t+") ? perComponent(each, given) : null;
    }
    if (Value.TRIPLES.contains(name)) {
      return types.matches("[ft]")
          ? given.get(0).as(name)
          : types.equals("fff") ? triple(name, given) : null;
    }
    Value a = given.isEmpty() ? null : given.get(0);
    Value b = given.size() < 2 ? null : given.get(1);
    return switch (name + " " + types) {
      case "float i", "float f" -> a.as("float");
      case "int i", "int f" -> new Value("int", () -> (int) a.number());
      case "dot tt" -> new Value("float", () -> dot(a.triple(), b.triple()));
      case "length t" -> new Value("float", () -> length(a.triple()));
      case "cross tt" -> new Value("vector", () -> cross(a.triple(), b.triple()));
      case "reflect tt" -> new Value("vector", () -> reflect(a.triple(), b.triple()));
      case "normalize t" -> new Value("vector", () -> a.triple().over(length(a.triple())));
      case "Dx t" -> difference(a, 0);
      case "Dy t" -> difference(a, 1);
      case "emission ", "transparent " ->
          lobe(name, Value.constant("int", 0), Value.constant("int", 0));
      case "diffuse t", "translucent t" -> lobe(name, a, Value.constant("int", 0));
      case "microfacet stffi" -> lobe(name, b, given.get(2));
      default -> ofRenderer(name + " " + types, given);
    };
  }

  private Value ofRenderer(String signature, List<Value> given) {
    return switch (signature) {
      case "backfacing " -> new Value("int", () -> renderer.isBackFacing() ? 1 : 0);
      case "raytype s" -> new Value("int", () -> text(given, 0).equals("camera") ? 1 : 0);
      case "transform sst" -> new Value(given.get(2).type(), () -> transform(given));
      case "trace ttsf" -> new Value("int", () -> trace(given) ? 1 : 0);
      case "texture sffffffsfsfssssss" -> new Value("color", () -> texture(given));
      case "gettextureinfo ssa" -> new Value("int", () -> resolution(given));
      default -> null;
    };
  }

  private Vec3 transform(List<Value> given) {
    Value v = given.get(2);
    return renderer.transform(text(given, 0), text(given, 1), v.triple(), v.type().equals("point"));
  }

  private boolean trace(List<Value> given) {
    return renderer.hits(given.get(0).triple(), given.get(1).triple(), given.get(3).number());
  }

  private Vec3 texture(List<Value> given) {
    Vec4 texel = renderer.texture(text(given, 0), given.get(1).number(), given.get(2).number());
    given.get(8).set().accept(texel.w());
    return texel.xyz().times(texel.w());
  }

  private int resolution(List<Value> given) {
    int[] size = renderer.resolution(text(given, 0));
    given.get(2).set().accept(new Object[] {size[0], size[1]});
    return 1;
  }

  /**
   * The difference from the matching call in a neighbouring pixel's run; zero if there was none.
   */
  private Value difference(Value of, int neighbour) {
    List<List<Vec3>> runs = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    differenced.add(runs);
    return new Value(
        "vector",
        () -> {
          int call = runs.get(run).size();
          Vec3 here = of.triple();
          runs.get(run).add(here);
          List<Vec3> there = runs.get(neighbour);
          return call < there.size() ? there.get(call).minus(here) : Vec3.ZERO;
        });
  }

  private static Value lobe(String kind, Value normal, Value alpha) {
    return new Value(
        "closure", () -> List.of(new ClosureLobe(kind, Vec3.ONE, normal.triple(), alpha.number())));
  }

  private static Value triple(String type, List<Value> given) {
    return new Value(
        type, () -> new Vec3(given.get(0).number(), given.get(1).number(), given.get(2).number()));
  }

  private static Value perComponent(ToDoubleFunction<double[]> function, List<Value> given) {
    return new Value(
        given.get(0).type(),
        () -> {
          double[][] xyz = new double[3][given.size()];
          for (int i = 0; i < given.size(); i++) {
            Vec3 v = given.get(i).triple();
            xyz[0][i] = v.x();
            xyz[1][i] = v.y();
            xyz[2][i] = v.z();
          }
          double x = function.applyAsDouble(xyz[0]);
          return given.get(0).isNumber()
              ? (Object) x
              : new Vec3(x, function.applyAsDouble(xyz[1]), function.applyAsDouble(xyz[2]));
        });
  }

  private static double hermite(double x) {
    double t = Math.max(0, Math.min(x, 1));
    return t * t * (3 - 2 * t);
  }

  private static String text(List<Value> given, int index) {
    return (String) given.get(index).evaluate();
  }

  private static String letter(Value value) {
    return value.isTriple()
        ? "t"
        : Map.of("float", "f", "int", "i", "string", "s", "int[]", "a")
            .getOrDefault(value.type(), "?");
  }
}
