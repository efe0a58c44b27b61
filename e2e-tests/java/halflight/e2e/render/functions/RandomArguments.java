package halflight.e2e.render.functions;

import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.unit;
import static java.lang.Math.PI;
import static java.lang.Math.pow;
import static java.util.stream.Collectors.toMap;

import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.look.param.VectorParam;
import halflight.shading.ShaderFile;
import halflight.shading.ShaderFile.Variable;
import halflight.shading.reference.Vec2;
import halflight.shading.reference.Vec3;
import halflight.shading.reference.Vec4;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Seeded arguments for a shading function, chosen by their types and names. Each is exactly a
 * float, so that the GPU and the twin start from the same numbers.
 */
final class RandomArguments {
  /**
   * A float is from 0 to 1, unless its name is here, alone or after its file's. A pattern's
   * coordinates stay within a few hundred cells, since farther out a float cannot place a point in
   * its cell to the tolerance.
   */
  private static final Map<String, Vec2> RANGES =
      Map.ofEntries(
          range("air.closest", 0, 1.2),
          range("air.radius", 1, 1.2),
          range("air.start", 1, 1.2),
          range("planet.start", 1, 1.1),
          range("alpha", 0.01, 1),
          range("a2", 1e-4, 1),
          range("angle", -PI, PI),
          range("base", -0.2, 1),
          range("blur", 0.015, 0.8),
          range("cosine", -0.2, 1),
          range("down", -1, 1),
          range("height", -1, 1),
          range("extensions.cosine", 0, 1),
          range("extensions.x", 0, 0.5),
          range("ior", 1, 3),
          range("melanin", -1, 1),
          range("mmPerUnit", 2, 20),
          range("NoL", -1, 1),
          range("normalVariance", 0, 0.04),
          range("octave", -3, 3),
          range("phaseCosine", -1, 1),
          range("pixel", 0.001, 0.01),
          range("pixelAngle", 0.0005, 0.005),
          range("pixelSize", 0, 0.2),
          range("power", 0.1, 10),
          range("radius", 0, 0.26),
          range("range", 0.01, 8),
          range("separation", 0, 8),
          range("size", 0.002, 0.04),
          range("sizeMm", 0.1, 4),
          range("steepness", 0, 0.3),
          range("thicknessMm", 0, 60),
          range("time", 0, 10),
          range("top", 1.01, 1.3),
          range("hair.width", 0.02, 0.8),
          range("x", -1.5, 1.5),
          range("y", -1.5, 1.5));

  /** A vector is a direction, unless its name is here. */
  private static final Set<String> COLORS =
      Set.of(
          "albedo",
          "back",
          "color",
          "front",
          "light",
          "mapped",
          "reflection",
          "sheenColor",
          "shine",
          "specularColor",
          "sky",
          "sunColor");

  private static final Set<String> POINTS = Set.of("gradient", "p", "position", "slope", "v");
  private static final Set<String> SHORT = Set.of("bump", "offset");

  private static final Map<Class<?>, Map<String, Field>> FIELDS = new HashMap<>();

  private final Random random;
  private final Map<String, Vec2> ranges = new HashMap<>();
  private final String file;
  private final Map<String, List<Variable>> structs;
  private final Map<String, Queue<Values>> sections = new HashMap<>();

  RandomArguments(long seed, ShaderFile file) {
    this.random = new Random(seed);
    this.file = file.name();
    this.structs = file.structs();
  }

  /** {@code twinType} is what the twin takes in its place. */
  Object next(Variable variable, Class<?> twinType) {
    String name = variable.name();
    return switch (variable.type()) {
      case "float" -> number(name);
      case "bool" -> random.nextBoolean();
      case "int" -> random.nextInt(8);
      case "uint" -> name.equals("places") ? 1 + random.nextInt(31) : random.nextInt();
      case "vec2" -> new Vec2(between(0, 1), between(0, 1));
      case "vec3" -> vector(name).map(RandomArguments::rounded);
      case "vec4" -> new Vec4(box(-1, 1), between(-1, 1));
      default ->
          twinType == Values.class
              ? nextValues(variable.type())
              : struct(variable.type(), twinType);
    };
  }

  private double number(String name) {
    if (name.equals("facing")) {
      return random.nextBoolean() ? 1 : -1;
    }
    Vec2 range = ranges.computeIfAbsent(name, this::rangeOf);
    return range.x() == 0 ? leaningLow(0, range.y()) : between(range.x(), range.y());
  }

  private Vec2 rangeOf(String name) {
    return RANGES.getOrDefault(file + "." + name, RANGES.getOrDefault(name, new Vec2(0, 1)));
  }

  private Vec3 vector(String name) {
    if (COLORS.contains(name)) {
      return box(0, 1).times(leaningLow(0.01, name.equals("albedo") ? 1.2 : 4));
    }
    if (name.equals("corner") || name.equals("cell")) {
      return box(-1000, 1000).map(Math::floor);
    }
    if (POINTS.contains(name)) {
      return box(-1, 1).times(name.equals("p") || name.equals("slope") ? 8 : 1);
    }
    Vec3 direction =
        unit(vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
    return SHORT.contains(name) ? direction.times(between(0, 0.7)) : direction;
  }

  private Object struct(String type, Class<?> twinType) {
    try {
      Object struct = twinType.getConstructor().newInstance();
      Map<String, Field> fields = FIELDS.computeIfAbsent(twinType, RandomArguments::fieldsOf);
      for (Variable member : structs.get(type)) {
        Field field = fields.get(member.name());
        field.set(struct, next(member, field.getType()));
      }
      return struct;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type + " is not like its twin", e);
    }
  }

  private static Map<String, Field> fieldsOf(Class<?> twinType) {
    return Stream.of(twinType.getFields()).collect(toMap(Field::getName, field -> field));
  }

  /** They are slow to make, so a search for rare results goes through the same ones again. */
  private Values nextValues(String struct) {
    Queue<Values> made = sections.computeIfAbsent(struct, name -> new ArrayDeque<>());
    Values next =
        made.size() < Trials.COUNT ? values(Layout.section(struct).orElseThrow()) : made.remove();
    made.add(next);
    return next;
  }

  /** Anywhere in the declared ranges. Ramps keep their defaults. */
  private Values values(Group section) {
    Map<String, Object> json = new HashMap<>();
    for (Param param : section.members()) {
      if (param instanceof NumberParam number) {
        json.put(param.name(), number.clamp(leaningLow(number.min(), number.max())));
      } else if (param instanceof ColorParam) {
        json.put(
            param.name(), "#" + Integer.toHexString(random.nextInt() | 0xff000000).substring(2));
      } else if (param instanceof VectorParam vector) {
        json.put(
            param.name(), Stream.generate(() -> vector.clamp(leaningLow(0, 20))).limit(3).toList());
      } else if (param instanceof ChoiceParam choice) {
        json.put(param.name(), choice.options().get(random.nextInt(choice.options().size())));
      } else {
        json.put(param.name(), param.fallback());
      }
    }
    return new Values(json);
  }

  /** Often at either end, where features switch off; and often small, where most are used. */
  private double leaningLow(double least, double most) {
    return switch (random.nextInt(10)) {
      case 0 -> rounded(least);
      case 1 -> rounded(most);
      case 2, 3, 4 -> between(least, mix(least, most, pow(0.01, random.nextDouble())));
      default -> between(least, most);
    };
  }

  private Vec3 box(double least, double most) {
    return vec3(between(least, most), between(least, most), between(least, most));
  }

  private double between(double least, double most) {
    return rounded(mix(least, most, random.nextDouble()));
  }

  private static double rounded(double value) {
    return (float) value;
  }

  private static Map.Entry<String, Vec2> range(String name, double least, double most) {
    return Map.entry(name, new Vec2(least, most));
  }
}
