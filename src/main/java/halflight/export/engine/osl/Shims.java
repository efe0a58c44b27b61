package halflight.export.engine.osl;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes a small function for each thing that OSL lacks, when it is first needed. */
final class Shims {
  private static final String VEC4 =
      """
      struct vec4 {
        float x;
        float y;
        float z;
        float w;
      };

      vec4 vec4_of(float x, float y, float z, float w) {
        vec4 made;
        made.x = x;
        made.y = y;
        made.z = z;
        made.w = w;
        return made;
      }
      """;

  private final Map<String, String> functions = new LinkedHashMap<>();

  String text() {
    return VEC4 + String.join("", functions.values());
  }

  /** A vector from scalars and shorter vectors. */
  Term construct(String type, List<Term> parts) {
    if (parts.stream().allMatch(part -> part.width() == 1)) {
      return new Term(build(parts.stream().map(Term::code).toList()), type);
    }
    return call(type + "_of", type, parts, formals -> build(allComponents(formals)));
  }

  Term swizzle(Term vector, String letters) {
    List<Integer> places =
        letters.chars().mapToObj(letter -> "xyzwrgba".indexOf(letter) % 4).toList();
    if (places.size() == 1 && vector.isVariable()) {
      return new Term(vector.component(places.get(0)), "float", true);
    }
    return call(
        letters + "_of",
        Term.floats(places.size()),
        List.of(vector),
        formals -> build(places.stream().map(formals.get(0)::component).toList()));
  }

  /** {@code scalar} writes the operation for one component of each operand. */
  Term componentWise(String name, List<Term> operands, Function<List<String>, String> scalar) {
    int width = operands.stream().mapToInt(Term::width).max().orElseThrow();
    return call(name, Term.floats(width), operands, formals -> build(each(formals, width, scalar)));
  }

  Term dot(Term a, Term b) {
    return call(
        "dot",
        "float",
        List.of(a, b),
        formals -> String.join(" + ", each(formals, a.width(), pair -> String.join(" * ", pair))));
  }

  /** A call of a function that returns {@code body}, written in terms of its formal arguments. */
  Term call(String name, String type, List<Term> arguments, Function<List<Term>, String> body) {
    List<Term> formals = new ArrayList<>();
    List<String> declared = new ArrayList<>();
    StringBuilder fullName = new StringBuilder(name);
    for (Term argument : arguments) {
      String formal = String.valueOf((char) ('a' + formals.size()));
      formals.add(new Term(formal, argument.type(), true));
      declared.add(Term.oslType(argument.type()) + " " + formal);
      fullName.append('_').append(argument.type());
    }
    String head = Term.oslType(type) + " " + fullName + "(" + String.join(", ", declared) + ")";
    // Generating the body may request further shims.
    String text = "\n" + head + " {\n  return " + body.apply(formals) + ";\n}\n";
    functions.putIfAbsent(fullName.toString(), text);
    return new Term(Term.callCode(fullName.toString(), arguments), type);
  }

  private static List<String> each(
      List<Term> operands, int width, Function<List<String>, String> scalar) {
    return IntStream.range(0, width)
        .mapToObj(i -> scalar.apply(operands.stream().map(each -> each.component(i)).toList()))
        .toList();
  }

  private static List<String> allComponents(List<Term> parts) {
    List<String> components = new ArrayList<>();
    for (Term part : parts) {
      for (int i = 0; i < part.width(); i++) {
        components.add(part.component(i));
      }
    }
    return components;
  }

  private static String build(List<String> components) {
    String all = String.join(", ", components);
    return switch (components.size()) {
      case 1 -> all;
      case 2 -> "vector(" + all + ", 0.0)";
      case 3 -> "vector(" + all + ")";
      default -> "vec4_of(" + all + ")";
    };
  }
}
