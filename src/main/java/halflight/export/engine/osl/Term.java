package halflight.export.engine.osl;

import java.util.List;
import java.util.Set;

/**
 * An expression in OSL, with its type in GLSL. A {@code vec2} is a vector whose z is ignored, a
 * {@code vec4} is a struct, and a {@code uint} is the int of the same bits.
 *
 * @param isVariable whether a component may be taken of it as it stands: OSL indexes only variables
 */
record Term(String code, String type, boolean isVariable) {
  /** Keywords of OSL that are valid identifiers in GLSL. */
  private static final Set<String> RESERVED =
      Set.of(
          ("and catch char closure color delete emit friend illuminance illuminate matrix new"
                  + " normal not operator or output point private protected signed string throw"
                  + " try vector virtual")
              .split(" "));

  Term(String code, String type) {
    this(code, type, false);
  }

  static String oslName(String name) {
    return RESERVED.contains(name) ? name + "_" : name;
  }

  static String oslType(String type) {
    return switch (type) {
      case "vec2", "vec3" -> "vector";
      case "uint", "bool" -> "int";
      default -> type;
    };
  }

  /** The type with this many floats. */
  static String floats(int width) {
    return width == 1 ? "float" : "vec" + width;
  }

  /** 1 for anything but a vector. */
  int width() {
    return Set.of("vec2", "vec3", "vec4").contains(type) ? type.charAt(3) - '0' : 1;
  }

  /** One component of a variable. For a scalar, every index gives the scalar itself. */
  String component(int index) {
    return switch (width()) {
      case 1 -> code;
      case 4 -> code + "." + "xyzw".charAt(index);
      default -> code + "[" + index + "]";
    };
  }

  static String callCode(String name, List<Term> arguments) {
    return name + "(" + String.join(", ", arguments.stream().map(Term::code).toList()) + ")";
  }
}
