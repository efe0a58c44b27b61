package halflight.export.nodes;

/** What Blender's Math, Mix and Clamp nodes give. Where the result is undefined, theirs is 0. */
final class MathOperations {
  private MathOperations() {}

  static double apply(String operation, double... operands) {
    double a = operands[0];
    double b = operands[Math.min(1, operands.length - 1)];
    double c = operands[operands.length - 1];
    double result =
        switch (operation) {
          case "ADD" -> a + b;
          case "SUBTRACT" -> a - b;
          case "MULTIPLY" -> a * b;
          case "DIVIDE" -> a / b;
          case "MODULO" -> a % b;
          case "POWER" -> Math.pow(a, b);
          case "LOGARITHM" -> Math.log(a) / Math.log(b);
          case "EXPONENT" -> Math.exp(a);
          case "SQRT" -> Math.sqrt(a);
          case "INVERSE_SQRT" -> 1 / Math.sqrt(a);
          case "ABSOLUTE" -> Math.abs(a);
          case "SIGN" -> Math.signum(a);
          case "MINIMUM" -> Math.min(a, b);
          case "MAXIMUM" -> Math.max(a, b);
          case "LESS_THAN" -> a < b ? 1 : 0;
          case "FLOOR" -> Math.floor(a);
          case "CEIL" -> Math.ceil(a);
          case "TRUNC" -> a - a % 1;
          case "FRACT" -> a - Math.floor(a);
          case "SINE" -> Math.sin(a);
          case "COSINE" -> Math.cos(a);
          case "TANGENT" -> Math.tan(a);
          case "ARCSINE" -> Math.asin(a);
          case "ARCCOSINE" -> Math.acos(a);
          case "ARCTAN2" -> Math.atan2(a, b);
          case "MIX" -> a * (1 - c) + b * c;
          case "CLAMP" -> Math.min(Math.max(a, b), c);
          default -> throw new IllegalArgumentException("Blender has no operation " + operation);
        };
    return Double.isFinite(result) ? result : 0;
  }
}
