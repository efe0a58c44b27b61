package halflight.e2e.render.functions;

import static halflight.shading.reference.GlslBuiltins.rgb;
import static java.util.stream.Collectors.toMap;

import halflight.export.Uniform;
import halflight.look.Look;
import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.shading.Declarations;
import halflight.shading.ShaderFile.Variable;
import halflight.shading.reference.Vec2;
import halflight.shading.reference.Vec3;
import halflight.shading.reference.Vec4;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a value of any GLSL type is laid out as floats, on its way to the GPU and back. A {@code
 * uint} goes as four bytes, so that a tolerance lets none of its bits be wrong.
 *
 * @param structs the members of each struct, by its name
 */
record Layout(Map<String, List<Variable>> structs) {
  private static final Map<String, Param> SECTIONS =
      Look.PARAMS.members().stream()
          .collect(toMap(member -> Declarations.capitalized(member.name()), member -> member));

  List<Double> floats(String type, Object value) {
    if (structs.containsKey(type)) {
      Function<String, Object> members =
          value instanceof Values values
              ? membersOf(section(type).orElseThrow(), values)
              : name -> field(value, type, name);
      List<Double> floats = new ArrayList<>();
      for (Variable member : structs.get(type)) {
        floats.addAll(floats(member.type(), members.apply(member.name())));
      }
      return floats;
    }
    return switch (type) {
      case "float", "int" -> List.of(((Number) value).doubleValue());
      case "bool" -> List.of((Boolean) value ? 1.0 : 0.0);
      case "uint" ->
          IntStream.range(0, 4)
              .mapToObj(i -> (double) (((Integer) value >> (8 * i)) & 255))
              .toList();
      case "vec2" -> List.of(((Vec2) value).x(), ((Vec2) value).y());
      case "vec3" -> List.of(((Vec3) value).x(), ((Vec3) value).y(), ((Vec3) value).z());
      case "vec4" ->
          Stream.concat(
                  floats("vec3", ((Vec4) value).xyz()).stream(), Stream.of(((Vec4) value).w()))
              .toList();
      default -> throw new IllegalArgumentException("No twin for the type " + type);
    };
  }

  /** GLSL for each float of a variable, in the order of {@link #floats}. */
  List<String> unpack(String type, String variable) {
    if (structs.containsKey(type)) {
      return structs.get(type).stream()
          .flatMap(member -> unpack(member.type(), variable + "." + member.name()).stream())
          .toList();
    }
    String form =
        type.equals("uint")
            ? "float((%s >> (8 * %d)) & 255u)"
            : type.startsWith("vec") ? "%s[%d]" : "float(%s)";
    return IntStream.range(0, width(type)).mapToObj(i -> form.formatted(variable, i)).toList();
  }

  /** GLSL that makes a value from as many of these floats as it needs. */
  String pack(String type, Supplier<String> floats) {
    List<String> parts = new ArrayList<>();
    if (structs.containsKey(type)) {
      structs.get(type).forEach(member -> parts.add(pack(member.type(), floats)));
    } else {
      Stream.generate(floats).limit(width(type)).forEachOrdered(parts::add);
    }
    return (type.equals("uint") ? "fromBytes" : type) + "(" + String.join(", ", parts) + ")";
  }

  /** The section of the Look that a generated struct is made from. */
  static Optional<Group> section(String struct) {
    return Optional.ofNullable((Group) SECTIONS.get(struct));
  }

  private static int width(String type) {
    return type.equals("uint") ? 4 : type.startsWith("vec") ? type.charAt(3) - '0' : 1;
  }

  private static Function<String, Object> membersOf(Group section, Values values) {
    Map<String, Object> numbers = new HashMap<>();
    for (Uniform uniform : Uniform.of(section, values)) {
      if (uniform.param() instanceof NumberParam) {
        numbers.put(uniform.param().name(), uniform.value()[0]);
      }
    }
    return name -> numbers.containsKey(name) ? numbers.get(name) : member(section, values, name);
  }

  private static Object member(Group section, Values values, String name) {
    Param param = section.member(name, section.name());
    if (param instanceof ColorParam color) {
      return rgb(values, color);
    }
    return param instanceof ChoiceParam choice ? values.index(choice) : values.json(param);
  }

  private static Object field(Object struct, String type, String name) {
    try {
      return struct.getClass().getField(name).get(struct);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type + "." + name + " has no twin", e);
    }
  }
}
