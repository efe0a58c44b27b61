package halflight.world;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Quoted;
import halflight.look.Rings;
import halflight.look.param.Values;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class RingProfileTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3, 6})
  void theyLieBetweenTheirRadiiAndHaveTheirGaps(int gaps) {
    for (int seed = 0; seed < 5; seed++) {
      int[] opacity =
          opacity("'inner': 1.5, 'outer': 2.5, 'gaps': %d, 'seed': %d".formatted(gaps, seed));
      int[] starts =
          IntStream.range(1, opacity.length)
              .filter(i -> opacity[i] > 0 && opacity[i - 1] == 0)
              .toArray();
      int last = IntStream.range(0, opacity.length).filter(i -> opacity[i] > 0).max().orElseThrow();

      assertEquals(gaps + 1, starts.length);
      assertEquals(0.25, (double) starts[0] / opacity.length, 0.01);
      assertEquals(0.75, (double) last / opacity.length, 0.01);
    }
  }

  @Test
  void radiiMayCrossOrMeet() {
    assertArrayEquals(opacity("'inner': 1.5, 'outer': 2"), opacity("'inner': 2, 'outer': 1.5"));
    assertArrayEquals(new int[Rings.MAP_WIDTH], opacity("'inner': 2, 'outer': 2"));
  }

  @Test
  void theRampRunsFromTheInnerEdgeOut() {
    byte[] texels =
        texels(
            "'inner': 1, 'outer': 3, 'colors': {'stops':"
                + " [{'position': -1, 'color': '#ff0000'}, {'position': 1, 'color': '#0000ff'}]}");
    int inner = 4 * 200;
    int outer = texels.length - inner;
    assertTrue((texels[inner] & 255) > (texels[inner + 2] & 255));
    assertTrue((texels[outer] & 255) < (texels[outer + 2] & 255));
  }

  private static byte[] texels(String members) {
    return RingProfile.texels(
        new Values(Rings.PARAMS.check(Quoted.json("{" + members + "}"), "")), Rings.MAP_WIDTH);
  }

  private static int[] opacity(String members) {
    byte[] texels = texels(members);
    return IntStream.range(0, Rings.MAP_WIDTH).map(i -> texels[4 * i + 3] & 255).toArray();
  }
}
