package halflight.export.shader;

import java.util.Map;
import java.util.Set;

/**
 * A technique's GLSL as HLSL. Renaming is enough because techniques keep to a subset: scalars,
 * vectors and structs; no matrices, arrays, samplers, derivatives or uniforms; no constructor of a
 * struct, or of a vector from one argument; and only the built-in functions that both have.
 */
public final class Hlsl {
  /** Only the {@code atan} of two arguments is in the subset. */
  private static final Map<String, String> RENAMED =
      Map.ofEntries(
          Map.entry("vec2", "float2"),
          Map.entry("vec3", "float3"),
          Map.entry("vec4", "float4"),
          Map.entry("atan", "atan2"),
          Map.entry("fract", "frac"),
          Map.entry("inversesqrt", "rsqrt"),
          Map.entry("mix", "lerp"));

  /** Valid identifiers in GLSL, but keywords to Microsoft's compilers. */
  private static final Set<String> RESERVED =
      Set.of(
          """
          compile line linear matrix pass point precise register shared string technique
          texture triangle vector"""
              .split("\\s"));

  private Hlsl() {}

  /** {@code glsl} has its includes resolved. Ramps stay as prototypes, for the host to define. */
  public static String from(String glsl) {
    // GLSL's #line numbers its files, which HLSL's cannot.
    String bare = glsl.replaceAll("#line.*\n", "");
    // Without static, a global is a uniform.
    return Identifiers.renamed(
        bare.replaceAll("\n((float|vec\\d) pixel\\w+ =)", "\nstatic $1"), Hlsl::renamed);
  }

  private static String renamed(String word) {
    if (word.equals("const")) {
      // Without static, a global constant is a uniform.
      return "static const";
    }
    return RESERVED.contains(word) ? word + "_" : RENAMED.getOrDefault(word, word);
  }
}
