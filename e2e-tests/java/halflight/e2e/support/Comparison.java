package halflight.e2e.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Path;

/**
 * Two images of one size. A failed assertion writes both, and their difference, under {@code name}.
 * Differences are in 8-bit levels, in the channel that differs most.
 */
public record Comparison(String name, Image expected, Image actual) {
  private static final Path FAILURES = Path.of("target", "image-failures");

  /** The difference image is this much brighter than the difference, so that one level shows. */
  private static final int GAIN = 16;

  public Comparison {
    assertEquals(expected.width(), actual.width(), name + ": width");
    assertEquals(expected.height(), actual.height(), name + ": height");
  }

  /** At least this share of the pixels, 0 to 1, differ by no more than {@code levels}. */
  public void assertAlike(int levels, double share) {
    double alike = shareWithin(levels);
    if (alike < share) {
      report("%.2f%% of pixels are within %d levels", alike, levels, share);
    }
  }

  /**
   * The mean difference over the pixels that are not black in both, so that space cannot dilute it.
   */
  public void assertMeanWithin(double levels) {
    double sum = 0;
    int count = 0;
    for (int i = 0; i < actual.argb().length; i++) {
      if (((expected.argb()[i] | actual.argb()[i]) & 0xffffff) != 0) {
        sum += difference(i % actual.width(), i / actual.width());
        count++;
      }
    }
    System.out.printf("%s: the mean difference is %.2f levels%n", name, sum / count);
    if (!(sum / count <= levels)) {
      report("the mean difference is %.2f levels, over %.2f".formatted(sum / count, levels));
    }
  }

  /** No pixel at all differs by more than {@code levels}. */
  public void assertWorstWithin(int levels) {
    int worst = differences().levels(Image.BLUE).max().orElseThrow();
    if (worst > levels) {
      report("a pixel differs by %d levels, over %d".formatted(worst, levels));
    }
  }

  public void assertSame() {
    assertWorstWithin(0);
  }

  /** At least this share of the pixels, 0 to 1, differ by more than {@code levels}. */
  public void assertUnlike(int levels, double share) {
    double unlike = 1 - shareWithin(levels);
    if (unlike < share) {
      report("%.2f%% of pixels differ by over %d levels", unlike, levels, share);
    }
  }

  public double shareWithin(int levels) {
    int within = 0;
    for (int y = 0; y < actual.height(); y++) {
      for (int x = 0; x < actual.width(); x++) {
        within += difference(x, y) <= levels ? 1 : 0;
      }
    }
    return (double) within / actual.argb().length;
  }

  public double meanDifference() {
    return differences().mean(Image.BLUE);
  }

  private Image differences() {
    return Image.paint(actual.width(), actual.height(), this::difference);
  }

  private int difference(int x, int y) {
    int most = 0;
    for (int channel : new int[] {Image.RED, Image.GREEN, Image.BLUE, Image.ALPHA}) {
      most = Math.max(most, Math.abs(expected.at(x, y, channel) - actual.at(x, y, channel)));
    }
    return most;
  }

  private void report(String finding, double found, int levels, double needed) {
    report(finding.formatted(100 * found, levels) + ", and %.2f%% must".formatted(100 * needed));
  }

  private void report(String finding) {
    Image difference =
        Image.paint(
            actual.width(),
            actual.height(),
            (x, y) -> Image.grey(Math.min(GAIN * difference(x, y), 255)));
    fail(
        "%s: %s%n  %s%n  %s%n  %s"
            .formatted(
                name,
                finding,
                save(expected, "expected"),
                save(actual, "actual"),
                save(difference, "difference")));
  }

  private Path save(Image image, String role) {
    return image.save(FAILURES.resolve(name.replaceAll("[^\\w.]+", "-") + "-" + role + ".png"));
  }
}
