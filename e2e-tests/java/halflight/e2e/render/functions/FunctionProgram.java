package halflight.e2e.render.functions;

import static halflight.shading.reference.GlslBuiltins.rampAt;
import static java.lang.Math.max;

import halflight.e2e.support.Tab;
import halflight.look.param.Group;
import halflight.look.param.RampParam;
import halflight.look.param.Values;
import halflight.look.technique.Technique;
import halflight.shading.Declarations;
import halflight.shading.ShaderFile;
import halflight.shading.ShaderFile.Definition;
import halflight.shading.ShaderText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One program that can call any of a file's functions. Each row of a float texture holds the
 * arguments of a call, and the same row of a float target takes its result.
 */
final class FunctionProgram {
  private static final Path SCRIPT = Path.of("e2e-tests", "call-functions.js");
  private static final int RAMP_WIDTH = 4096;

  /**
   * GLSL ES promises nothing of a sine's precision. SwiftShader's is off by 2e-4, which a sharp
   * pattern magnifies past the tolerance; Taylor's series is as good as a float.
   */
  private static final String PRELUDE =
      """
      uniform int uFunction;
      float fineSin(float angle) {
        float halfTurns = round(angle / 3.14159265);
        float x = (angle - 3.14159265 * halfTurns) * (1.0 - 2.0 * mod(halfTurns, 2.0));
        float q = x * x;
        return x * (1.0 - q / 6.0 * (1.0 - q / 20.0 * (1.0 - q / 42.0 * (1.0 - q / 72.0
            * (1.0 - q / 110.0)))));
      }
      vec3 fineSin(vec3 v) {
        return vec3(fineSin(v.x), fineSin(v.y), fineSin(v.z));
      }
      #define sin(angle) fineSin(angle)
      #define cos(angle) fineSin((angle) + 1.57079633)
      """;

  private static final String MAIN =
      """
      uniform sampler2D uArguments;
      out vec4 oResult;
      uint fromBytes(float a, float b, float c, float d) {
        return uint(a) | uint(b) << 8 | uint(c) << 16 | uint(d) << 24;
      }
      void main() {
        vec4 given[%1$d];
        vec4 answer[%2$d];
        for (int i = 0; i < %1$d; i++) {
          given[i] = texelFetch(uArguments, ivec2(i, gl_FragCoord.y), 0);
        }
        %3$s
        oResult = answer[int(gl_FragCoord.x)];
      }
      """;

  private final ShaderFile file;
  private final Layout layout;
  private final List<Trials> trials;

  FunctionProgram(ShaderFile file, List<Trials> trials) {
    this.file = file;
    this.layout = new Layout(file.structs());
    this.trials = trials;
  }

  /** For each function, each call's result as floats. */
  List<float[][]> results(Tab tab) {
    return run(tab, file.text(), function -> layout.unpack(function.type(), "result"));
  }

  /** For each function, each call's {@code gWays}: see {@link Branches}. */
  List<float[][]> ways(Tab tab) {
    String text = file.text();
    for (int i = 0; i < trials.size(); i++) {
      Definition function = trials.get(i).function();
      text = text.replace(function.body(), Branches.marked(function, i));
    }
    return run(tab, text, function -> List.of("float(gWays.x)", "float(gWays.y)"));
  }

  private List<float[][]> run(Tab tab, String text, Function<Definition, List<String>> outputs) {
    StringBuilder calls = new StringBuilder();
    List<Object> jobs = new ArrayList<>();
    int texelsIn = 1;
    int texelsOut = 1;
    for (Trials each : trials) {
      List<String> floats = outputs.apply(each.function());
      calls.append(call(jobs.size(), each.function(), floats));
      jobs.add(Map.of("arguments", encode(each.arguments()), "width", texels(floats)));
      texelsIn = max(texelsIn, texels(each.arguments().get(0)));
      texelsOut = max(texelsOut, texels(floats));
    }
    String source = library(text) + MAIN.formatted(texelsIn, texelsOut, calls);
    Object answers =
        tab.page()
            .evaluate(
                script(),
                Map.of("source", source, "ramps", ramps(), "jobs", jobs, "rows", Trials.COUNT));
    return ((List<?>) answers).stream().map(each -> decode((String) each)).toList();
  }

  /** The file with {@code text} in its place, put together as the renderer would. */
  private String library(String text) {
    StringBuilder ramps = new StringBuilder("#include \"host/ramp.glsl\"\n");
    List<RampParam> all = Declarations.ramps(params());
    for (int i = 0; i < all.size(); i++) {
      ramps.append(
          "uniform sampler2D uRamp%d;\n%s { return rampAt(uRamp%1$d, position); }\n"
              .formatted(i, Declarations.rampSignature(params(), all.get(i))));
    }
    ShaderText shader =
        new ShaderText(ShaderFile::read)
            .define(file.path(), text)
            .define("ramps", ramps.toString())
            .include("ramps")
            .include(file.path());
    return ShaderText.HEADER + PRELUDE + Branches.PROBE + shader.text();
  }

  private Group params() {
    return file.technique().map(Technique::params).orElse(new Group("none", ""));
  }

  private String call(int number, Definition function, List<String> outputs) {
    AtomicInteger next = new AtomicInteger();
    Supplier<String> floats = () -> "given" + place(next.getAndIncrement());
    List<String> arguments =
        function.arguments().stream().map(each -> layout.pack(each.type(), floats)).toList();
    StringBuilder call = new StringBuilder("if (uFunction == " + number + ") {\n");
    call.append(
        "%s result = %s(%s);\n"
            .formatted(function.type(), function.name(), String.join(", ", arguments)));
    for (int i = 0; i < outputs.size(); i++) {
      call.append("answer" + place(i) + " = " + outputs.get(i) + ";\n");
    }
    return call + "}\n";
  }

  /** The technique's default ramps, as texels. */
  private List<String> ramps() {
    Values values = new Values(params().fallback());
    return Declarations.ramps(params()).stream()
        .map(values::ramp)
        .map(
            ramp ->
                encode(
                    IntStream.range(0, RAMP_WIDTH)
                        .mapToObj(
                            i ->
                                layout.floats("vec3", rampAt(ramp, 2.0 * i / (RAMP_WIDTH - 1) - 1)))
                        .toList()))
        .toList();
  }

  private static String place(int index) {
    return "[" + index / 4 + "][" + index % 4 + "]";
  }

  private static int texels(List<?> floats) {
    return max((floats.size() + 3) / 4, 1);
  }

  /** As base 64, each row padded to whole texels. */
  private static String encode(List<List<Double>> rows) {
    int stride = 16 * texels(rows.get(0));
    ByteBuffer bytes = ByteBuffer.allocate(stride * rows.size()).order(ByteOrder.nativeOrder());
    for (int row = 0; row < rows.size(); row++) {
      bytes.position(stride * row);
      rows.get(row).forEach(each -> bytes.putFloat(each.floatValue()));
    }
    return Base64.getEncoder().encodeToString(bytes.array());
  }

  private static float[][] decode(String text) {
    FloatBuffer floats =
        ByteBuffer.wrap(Base64.getDecoder().decode(text))
            .order(ByteOrder.nativeOrder())
            .asFloatBuffer();
    float[][] rows = new float[Trials.COUNT][floats.remaining() / Trials.COUNT];
    Stream.of(rows).forEach(floats::get);
    return rows;
  }

  private static String script() {
    try {
      return Files.readString(SCRIPT);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
