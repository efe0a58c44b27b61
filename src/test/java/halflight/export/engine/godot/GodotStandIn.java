package halflight.export.engine.godot;

import halflight.export.shader.HlslCompiler;
import halflight.shading.ShaderFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Checks a gdshader without Godot. It is compiled as GLSL ES, which like Godot turns no int into a
 * float, with each stage's built-ins as Godot 4.6's {@code shader_types.cpp} lists them.
 */
final class GodotStandIn {
  /** Of the 31 varyings that are guaranteed, Godot's Forward+ renderer reserves 15. */
  private static final int MOST_VARYINGS = 16;

  private static final String VIEW =
      "mat4 MODEL_MATRIX, mat4 VIEW_MATRIX, mat4 INV_VIEW_MATRIX, mat4 PROJECTION_MATRIX, vec2 VIEWPORT_SIZE";

  /** Those that start with {@code out} may be written. */
  private static final Map<String, String> BUILT_INS =
      Map.of(
          "vertex",
          VIEW
              + ", out vec2 UV, out vec2 UV2, mat3 MODEL_NORMAL_MATRIX, vec4 CUSTOM0, vec4 CUSTOM1, vec4 CUSTOM2, out mat4 MODELVIEW_MATRIX, out vec3 VERTEX, out vec3 NORMAL, out vec3 TANGENT, out vec3 BINORMAL, out vec4 POSITION",
          "fragment",
          VIEW
              + ", vec3 VIEW, vec2 UV, vec2 UV2, vec4 COLOR, vec4 FRAGCOORD, bool FRONT_FACING, bool IN_SHADOW_PASS, out vec3 TANGENT, out vec3 BINORMAL, out vec3 NORMAL, out vec3 ALBEDO, out vec3 EMISSION, out float ALPHA, out float ALPHA_SCISSOR_THRESHOLD, out float ROUGHNESS, out float METALLIC, out float SPECULAR",
          "light",
          VIEW
              + ", vec3 VIEW, vec2 UV, vec2 UV2, vec3 LIGHT, vec3 LIGHT_COLOR, bool LIGHT_IS_DIRECTIONAL, float ATTENUATION, float SPECULAR_AMOUNT, out vec3 DIFFUSE_LIGHT, out vec3 SPECULAR_LIGHT, out float ALPHA",
          "sky",
          "vec3 EYEDIR, vec2 SCREEN_UV, bool AT_CUBEMAP_PASS, out vec3 COLOR");

  private static final String MODE =
      "cull_(back|front|disabled)|blend_(add|premul_alpha)|depth_draw_(always|never)|depth_prepass_alpha|alpha_to_coverage_and_one|unshaded|(shadows|fog)_disabled";
  private static final String HINT =
      "source_color|hint_range\\([-\\d., ]+\\)|hint_enum\\([\"\\w, ]+\\)|filter_nearest_mipmap|filter_(linear|nearest)(_mipmap(_anisotropic)?)?|repeat_(en|dis)able";

  /** What GLSL takes and Godot does not: its keywords as names, prototypes, and tiny numbers. */
  private static final Pattern REFUSED =
      Pattern.compile(
          "\\b(sky(?!\\()|fog|global|instance(?! uniform)|particles|TAU|E)\\b|(?m:^\\w+ \\w+\\([^)]*\\);)|\\de-(1[1-9]|[2-9]\\d)");

  private static final Pattern FUNCTION = Pattern.compile("(?m)^\\w+ (\\w+)\\((?=[^;]*\\{)");
  private static final Pattern UNIFORM = Pattern.compile("uniform \\w+ (\\w+)");
  private static final Pattern VARIABLE =
      Pattern.compile("[({;,]\\s*(?!return|else)[a-zA-Z]\\w* (\\w+)(?= =|[;,)])");

  private GodotStandIn() {}

  static List<String> problems(String gdshader) {
    String code =
        gdshader
            .replaceAll("/\\*.*\\*/|//.*", "")
            .replaceFirst("shader_type (spatial|sky);", "")
            .replaceAll("render_mode (%s)(, (%1$s))*;".formatted(MODE), "")
            .replaceAll("group_uniforms( \\w+)?;", "");
    List<String> problems = new ArrayList<>();
    REFUSED.matcher(code).results().map(MatchResult::group).forEach(problems::add);
    if (code.lines().filter(line -> line.startsWith("varying ")).count() > MOST_VARYINGS) {
      problems.add("too many varyings");
    }
    problems.addAll(redefinitions(code));
    // Only a cut-out differs by more than its colours' encoding between the renderers.
    for (int renderer = code.contains("SCISSOR") ? 1 : 0; renderer >= 0; renderer--) {
      String errors = HlslCompiler.glslErrors(asGlsl(code, renderer), HlslCompiler.FRAGMENT);
      if (!errors.isEmpty()) {
        problems.add(errors);
      }
    }
    return problems;
  }

  /**
   * A variable may not hide a uniform, a function that came before, nor a variable of a block round
   * it.
   */
  private static List<String> redefinitions(String code) {
    List<String> found = new ArrayList<>();
    List<String> uniforms = UNIFORM.matcher(code).results().map(each -> each.group(1)).toList();
    Set<String> functions = new HashSet<>();
    for (MatchResult function : FUNCTION.matcher(code).results().toList()) {
      functions.add(function.group(1));
      int end = ShaderFile.closing(code, code.indexOf('{', function.end()));
      String text = code.substring(function.end() - 1, end);
      Map<String, Integer> scopeEnds = new HashMap<>();
      for (MatchResult variable : VARIABLE.matcher(text).results().toList()) {
        String name = variable.group(1);
        boolean isStage = BUILT_INS.containsKey(name);
        if ((functions.contains(name) && !isStage)
            || uniforms.contains(name)
            || scopeEnds.getOrDefault(name, 0) > variable.start(1)) {
          found.add("redefinition of " + name);
        }
        scopeEnds.put(name, scopeEnd(text, variable));
      }
    }
    return found;
  }

  /** An argument, or a loop's counter, lasts for the block that follows. */
  private static int scopeEnd(String text, MatchResult variable) {
    boolean isInBrackets = "(,".indexOf(variable.group().charAt(0)) >= 0;
    int at = isInBrackets ? text.indexOf('{', variable.end()) + 1 : variable.end();
    for (int depth = 1; depth > 0 && at < text.length(); at++) {
      depth += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
    }
    return at;
  }

  private static String asGlsl(String code, int renderer) {
    String glsl =
        code.replaceAll("(?m)^(uniform \\w+ \\w+) : (%s)(, (%1$s))*".formatted(HINT), "$1")
            .replaceAll("(?m)^(?:instance )?uniform (\\w+ \\w+ =)", "const $1")
            .replaceAll("(?m)^(varying |uniform (?!sampler))", "");
    for (Map.Entry<String, String> stage : BUILT_INS.entrySet()) {
      String arguments =
          stage.getValue().replaceAll("(^|, )(?!out)", "$1const ").replace("out ", "inout ");
      glsl =
          glsl.replace(
              "void " + stage.getKey() + "()", "void " + stage.getKey() + "(" + arguments + ")");
    }
    return ("#version 310 es\n#define RENDERER_COMPATIBILITY 0\n#define CURRENT_RENDERER "
            + renderer)
        + "\nprecision highp float;\nconst float PI = 3.14159265;\nconst float TIME = 0.0;\n"
        + glsl
        + "void main() {}\n";
  }
}
