package halflight.e2e.render.functions;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.e2e.support.Tab;
import halflight.shading.ShaderFile;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every pure function that ships, on the GPU, against its twin. */
final class FunctionsIT {
  @RegisterExtension static final Tab tab = new Tab();

  /** Both outcomes of each condition must be taken by at least this many calls. */
  private static final int FEWEST_CALLS = 10;

  @ParameterizedTest
  @MethodSource("halflight.shading.ShaderFile#all")
  void agreesWithItsTwinOnEveryBranch(ShaderFile file) {
    List<Trials> trials =
        file.functions().stream().map(function -> Trials.of(file, function)).toList();
    assertFalse(trials.isEmpty(), "no function was found");

    assertAgree(file, trials);
    assertEveryBranchIsTaken(
        file, trials.stream().filter(each -> Branches.count(each.function()) > 0).toList());
  }

  private static void assertAgree(ShaderFile file, List<Trials> trials) {
    List<float[][]> results = new FunctionProgram(file, trials).results(tab);
    assertAll(
        IntStream.range(0, trials.size())
            .mapToObj(
                i ->
                    () -> {
                      List<String> wrong = trials.get(i).disagreements(results.get(i));
                      assertTrue(
                          wrong.isEmpty(), () -> wrong.size() + " wrong, such as " + wrong.get(0));
                    }));
  }

  private static void assertEveryBranchIsTaken(ShaderFile file, List<Trials> trials) {
    if (trials.isEmpty()) {
      return;
    }
    List<float[][]> ways = new FunctionProgram(file, trials).ways(tab);
    for (int i = 0; i < trials.size(); i++) {
      ShaderFile.Definition function = trials.get(i).function();
      for (int branch = 0; branch < Branches.count(function); branch++) {
        String place = function.name() + ": condition " + (branch + 1) + " is too seldom ";
        assertTrue(calls(ways.get(i), 0, branch) >= FEWEST_CALLS, place + "true");
        assertTrue(calls(ways.get(i), 1, branch) >= FEWEST_CALLS, place + "false");
      }
    }
  }

  private static long calls(float[][] ways, int way, int branch) {
    return Stream.of(ways).filter(call -> (((int) call[way] >> branch) & 1) == 1).count();
  }
}
