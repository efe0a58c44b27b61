package halflight.build.generate.map;

import static halflight.build.generate.Curves.mix;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * One value for each pixel, nominally 0 to 1, top row first. It wraps from side to side, as a map
 * of a globe, a trunk or a head does.
 */
public record ImageChannel(int width, int height, float[] values) {
  /** Lanczos with two lobes, at half size. */
  private static final double[] HALVING = {
    -0.009, -0.042, 0.117, 0.434, 0.434, 0.117, -0.042, -0.009
  };

  public interface PixelFunction {
    double at(int x, int y);
  }

  public static ImageChannel of(int width, int height, PixelFunction function) {
    float[] values = new float[width * height];
    IntStream.range(0, height)
        .parallel()
        .forEach(
            y -> {
              for (int x = 0; x < width; x++) {
                values[y * width + x] = (float) function.at(x, y);
              }
            });
    return new ImageChannel(width, height, values);
  }

  /** Another channel of this size. */
  public ImageChannel paint(PixelFunction function) {
    return of(width, height, function);
  }

  public ImageChannel map(DoubleUnaryOperator change) {
    return paint((x, y) -> change.applyAsDouble(at(x, y)));
  }

  public ImageChannel times(ImageChannel other) {
    return paint((x, y) -> at(x, y) * other.at(x, y));
  }

  public float at(int x, int y) {
    int column = x >= 0 && x < width ? x : Math.floorMod(x, width);
    return values[Math.max(0, Math.min(height - 1, y)) * width + column];
  }

  /** Bilinear, with u and v from 0 to 1. */
  double sample(double u, double v) {
    double x = u * width - 0.5;
    double y = v * height - 0.5;
    int left = (int) Math.floor(x);
    int top = (int) Math.floor(y);
    return mix(
        mix(at(left, top), at(left + 1, top), x - left),
        mix(at(left, top + 1), at(left + 1, top + 1), x - left),
        y - top);
  }

  public ImageChannel enlargedTo(ImageChannel size) {
    return size.paint((x, y) -> sample((x + 0.5) / size.width, (y + 0.5) / size.height));
  }

  public ImageChannel halved() {
    return filtered(HALVING, 2);
  }

  /** A Gaussian blur; sigma is in pixels. */
  public ImageChannel blurred(double sigma) {
    int radius = (int) Math.ceil(2.5 * sigma);
    double[] bell =
        IntStream.rangeClosed(-radius, radius)
            .mapToDouble(i -> Math.exp(-i * i / (2 * sigma * sigma)))
            .toArray();
    return filtered(bell, 1);
  }

  /**
   * Keeps this channel where {@code known} is 1, and spreads those values over where it is 0: the
   * pull-push of Gortler et al., "The Lumigraph".
   */
  public ImageChannel spreadFrom(ImageChannel known) {
    if (width == 1 || height == 1) {
      double mean = times(known).sum() / known.sum();
      return map(value -> mean);
    }
    ImageChannel weight = known.boxHalved();
    ImageChannel sum = times(known).boxHalved();
    // The epsilon stands in for 0 / 0, where the next level down supplies the value.
    ImageChannel mean = sum.paint((x, y) -> sum.at(x, y) / (weight.at(x, y) + 1e-9));
    ImageChannel coarse = mean.spreadFrom(weight.map(w -> Math.min(1, 4 * w))).enlargedTo(this);
    return paint((x, y) -> mix(coarse.at(x, y), at(x, y), known.at(x, y)));
  }

  private double sum() {
    return IntStream.range(0, values.length).mapToDouble(i -> values[i]).sum();
  }

  private ImageChannel boxHalved() {
    return of(
        width / 2,
        height / 2,
        (x, y) ->
            (at(2 * x, 2 * y)
                    + at(2 * x + 1, 2 * y)
                    + at(2 * x, 2 * y + 1)
                    + at(2 * x + 1, 2 * y + 1))
                / 4);
  }

  private ImageChannel filtered(double[] taps, int stride) {
    int back = (taps.length - stride) / 2;
    ImageChannel rows =
        of(width / stride, height, (x, y) -> convolve(taps, x * stride - back, y, 1, 0));
    return of(
        rows.width, height / stride, (x, y) -> rows.convolve(taps, x, y * stride - back, 0, 1));
  }

  private double convolve(double[] taps, int x, int y, int dx, int dy) {
    double sum = 0;
    double weight = 0;
    for (int i = 0; i < taps.length; i++) {
      sum += taps[i] * at(x + i * dx, y + i * dy);
      weight += taps[i];
    }
    return sum / weight;
  }
}
