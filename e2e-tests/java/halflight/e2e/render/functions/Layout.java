package halflight.e2e.render.functions;

import static halflight.shading.reference.GlslBuiltins.rgb;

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
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  List<Double> floats(String type, Object value) {
    if (structs.containsKey(type)) {
      return structs.get(type).stream()
          .flatMap(member -> floats(member.type(), member(value, type, member.name())).stream())
          .toList();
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
    return Look.PARAMS.members().stream()
        .filter(member -> Declarations.capitalized(member.name()).equals(struct))
        .map(Group.class::cast)
        .findFirst();
  }

  private static int width(String type) {
    return type.equals("uint") ? 4 : type.startsWith("vec") ? type.charAt(3) - '0' : 1;
  }

  private static Object member(Object struct, String type, String name) {
    if (struct instanceof Values values) {
      for (Uniform uniform : Uniform.of(section(type).orElseThrow(), values)) {
        if (uniform.param().name().equals(name) && uniform.param() instanceof NumberParam) {
          return uniform.value()[0];
        }
      }
      Param param = section(type).orElseThrow().member(name, type);
      if (param instanceof ColorParam color) {
        return rgb(values, color);
      }
      return param instanceof ChoiceParam choice ? values.index(choice) : values.json(param);
    }
    try {
      return struct.getClass().getField(name).get(struct);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type + "." + name + " has no twin", e);
    }
  }
}
