package halflight.e2e.render.functions;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.shading.ShaderFile;
import halflight.shading.ShaderFile.Definition;
import halflight.shading.reference.Twins;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Seeded calls of one function's twin.
 *
 * @param arguments each call's, as floats
 * @param results each call's, as floats
 */
record Trials(Definition function, List<List<Double>> arguments, List<List<Double>> results) {
  static final int COUNT = 1000;
  static final double TOLERANCE = 1e-3;

  /** A result must be this far from zero, or any small value would pass the tolerance. */
  private static final double SIGNIFICANT = 5 * TOLERANCE;

  private static final int FEWEST_SIGNIFICANT = COUNT / 4;
  private static final int MOST_DRAWS = 1000 * COUNT;

  /**
   * A highlight or a star is black for most inputs, so the last inputs are kept only if they give a
   * significant result.
   */
  static Trials of(ShaderFile file, Definition function) {
    Twins twins = new Twins(file.name());
    Layout layout = new Layout(file.structs());
    Class<?>[] types = twins.find(function.name()).getParameterTypes();
    assertEquals(function.arguments().size(), types.length, function.name() + ": arguments");
    RandomArguments inputs = new RandomArguments(function.name().hashCode(), file);
    Trials trials = new Trials(function, new ArrayList<>(), new ArrayList<>());
    for (int draws = 0, quiet = 0; trials.results.size() < COUNT; draws++) {
      assertTrue(draws < MOST_DRAWS, function.name() + " is near zero for nearly all of Inputs");
      Object[] arguments = new Object[types.length];
      Arrays.setAll(arguments, i -> inputs.next(function.arguments().get(i), types[i]));
      List<Double> result = layout.floats(function.type(), twins.call(function.name(), arguments));
      if (result.stream().anyMatch(each -> abs(each) > SIGNIFICANT)
          || ++quiet <= COUNT - FEWEST_SIGNIFICANT) {
        trials.results.add(result);
        trials.arguments.add(
            IntStream.range(0, types.length)
                .boxed()
                .flatMap(
                    i -> layout.floats(function.arguments().get(i).type(), arguments[i]).stream())
                .toList());
      }
    }
    return trials;
  }

  /** The calls whose answers are off by more than the tolerance, which is relative above 1. */
  List<String> disagreements(float[][] answers) {
    List<String> found = new ArrayList<>();
    for (int call = 0; call < COUNT; call++) {
      for (int i = 0; i < results.get(call).size(); i++) {
        double expected = results.get(call).get(i);
        boolean agrees = abs(answers[call][i] - expected) <= TOLERANCE * max(abs(expected), 1);
        if (!agrees) {
          found.add(
              "%s%s[%d] is %s, but %s by its twin"
                  .formatted(function.name(), arguments.get(call), i, answers[call][i], expected));
        }
      }
    }
    return found;
  }
}
