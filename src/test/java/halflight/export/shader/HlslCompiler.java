package halflight.export.shader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lwjgl.util.shaderc.Shaderc.*;
import static org.lwjgl.util.spvc.Spvc.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Compiles HLSL with glslang, and turns the result into WebGL2's GLSL with SPIRV-Cross. */
public final class HlslCompiler {
  public static final int VERTEX = shaderc_vertex_shader;
  public static final int FRAGMENT = shaderc_fragment_shader;

  private static final int HEADER_WORDS = 5;
  private static final int OP_NAME = 5;
  private static final int OP_MEMBER_NAME = 6;

  /** It lasts for the run, since a new one parses every built-in function again. */
  private static final long COMPILER = shaderc_compiler_initialize();

  private HlslCompiler() {}

  /** Of a fragment shader. With warnings, such as for a vector that is cut short. */
  public static String errors(String hlsl) {
    return errors(hlsl, FRAGMENT, "main");
  }

  public static String errors(String hlsl, int stage, String entry) {
    return compile(hlsl, stage, entry, result -> shaderc_result_get_error_message(result));
  }

  /**
   * Textures keep their names, and attributes their order. The stages' varyings are named alike.
   */
  public static String glsl(String hlsl, int stage, String entry) {
    String glsl =
        compile(
            hlsl,
            stage,
            entry,
            result -> {
              assertEquals("", shaderc_result_get_error_message(result), entry);
              return crossCompiled(shaderc_result_get_bytes(result));
            });
    return glsl.replace(stage == VERTEX ? "_entryPointOutput_" : "input_", "v_");
  }

  private static String compile(String hlsl, int stage, String entry, LongFunction<String> read) {
    return compile(shaderc_source_language_hlsl, false, hlsl, stage, entry, read);
  }

  /** The same compiler takes GLSL too. */
  public static String glslErrors(String glsl, int stage) {
    return compile(
        shaderc_source_language_glsl,
        /* isWebGl= */ false,
        glsl,
        stage,
        "main",
        result -> shaderc_result_get_error_message(result));
  }

  /** The words of a GLSL shader's SPIR-V, without the instructions that only give names. */
  public static List<Integer> namelessSpirv(String glsl, int stage) {
    return compile(
        shaderc_source_language_glsl,
        /* isWebGl= */ true,
        glsl,
        stage,
        "main",
        result -> {
          assertEquals("", shaderc_result_get_error_message(result));
          IntBuffer words = shaderc_result_get_bytes(result).asIntBuffer();
          List<Integer> kept = new ArrayList<>();
          for (int at = HEADER_WORDS, end; at < words.limit(); at = end) {
            end = at + (words.get(at) >>> 16);
            int opcode = words.get(at) & 0xffff;
            if (opcode != OP_NAME && opcode != OP_MEMBER_NAME) {
              IntStream.range(at, end).forEach(i -> kept.add(words.get(i)));
            }
          }
          return kept;
        });
  }

  /** With its macros expanded. */
  public static String preprocessedGlsl(String glsl) {
    ByteBuffer source = MemoryUtil.memUTF8(glsl, false);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long result =
          shaderc_compile_into_preprocessed_text(
              COMPILER, source, FRAGMENT, stack.UTF8("glsl"), stack.UTF8("main"), MemoryUtil.NULL);
      assertEquals("", shaderc_result_get_error_message(result));
      String text = MemoryUtil.memUTF8(shaderc_result_get_bytes(result));
      shaderc_result_release(result);
      return text;
    } finally {
      MemoryUtil.memFree(source);
    }
  }

  private static <T> T compile(
      int language, boolean isWebGl, String code, int stage, String entry, LongFunction<T> read) {
    long options = shaderc_compile_options_initialize();
    shaderc_compile_options_set_source_language(options, language);
    shaderc_compile_options_set_auto_bind_uniforms(options, true);
    shaderc_compile_options_set_auto_combined_image_sampler(options, true);
    if (isWebGl) {
      // As in WebGL2, a uniform may stand outside a block, and a varying need have no location.
      // Vulkan's relaxed rules allow that too, but glslang then reads memory that it has freed.
      shaderc_compile_options_set_target_env(
          options, shaderc_target_env_opengl, shaderc_env_version_opengl_4_5);
      shaderc_compile_options_set_auto_map_locations(options, true);
    }
    // The overload for a CharSequence would put the source on a stack of 64 KB.
    ByteBuffer source = MemoryUtil.memUTF8(code, false);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long result =
          shaderc_compile_into_spv(
              COMPILER, source, stage, stack.UTF8("hlsl"), stack.UTF8(entry), options);
      T made = read.apply(result);
      shaderc_result_release(result);
      return made;
    } finally {
      MemoryUtil.memFree(source);
      shaderc_compile_options_release(options);
    }
  }

  private static String crossCompiled(ByteBuffer spirv) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer made = stack.callocPointer(1);
      spvc_context_create(made);
      long context = made.get(0);
      IntBuffer words = spirv.asIntBuffer();
      check(context, spvc_context_parse_spirv(context, words, words.remaining(), made));
      spvc_context_create_compiler(
          context, SPVC_BACKEND_GLSL, made.get(0), SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, made);
      long compiler = made.get(0);
      spvc_compiler_create_compiler_options(compiler, made);
      long options = made.get(0);
      spvc_compiler_options_set_uint(options, SPVC_COMPILER_OPTION_GLSL_VERSION, 300);
      spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_GLSL_ES, true);
      spvc_compiler_options_set_bool(
          options, SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_FLOAT_PRECISION_HIGHP, true);
      spvc_compiler_install_compiler_options(compiler, options);
      check(context, spvc_compiler_compile(compiler, made));
      String glsl = made.getStringUTF8(0);
      spvc_context_destroy(context);
      return glsl;
    }
  }

  private static void check(long context, int outcome) {
    assertEquals(SPVC_SUCCESS, outcome, () -> spvc_context_get_last_error_string(context));
  }
}
