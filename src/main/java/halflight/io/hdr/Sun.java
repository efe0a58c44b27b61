package halflight.io.hdr;

import halflight.color.Srgb;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Vector3d;

/**
 * A panorama's sun: the light in a narrow cone that stands far above the sky round it. A lamp that
 * outshines a room counts too; a window or a softbox is too wide.
 */
public final class Sun {
  /** Half the cone's width: the disc and its glare. {@code panorama.glsl} has the same. */
  private static final double CONE = Math.toRadians(6);

  /** The search is on texels of about 3°, where a sun outweighs a glint or a hot pixel. */
  private static final int SEARCH_WIDTH = 128;

  /** A sun that gives less than this share of the mean light casts no shadow worth drawing. */
  private static final double LEAST_SHARE = 0.04;

  /** Half of a sun's light is within this of its middle. Wider than that, it is a bright cloud. */
  private static final double WIDEST = Math.toRadians(3.5);

  private static final int RINGS = 60;

  /** The sun's part of each texel. It is black if there is no sun. */
  final Panorama light;

  private final Panorama whole;
  private final Vector3d direction = new Vector3d();

  /** On a surface that faces it, over π: what white shows, as with a light's intensity. */
  private final double[] brightness = new double[3];

  private double halfLightRadius;

  private interface TexelVisitor {
    void visit(int at, Vector3d direction, double solidAngle);
  }

  public Sun(Panorama whole) {
    this.whole = whole;
    light = new Panorama(whole.width(), whole.height());
    Panorama small = whole.resized(SEARCH_WIDTH, SEARCH_WIDTH / 2);
    Vector3d middle =
        brightestIn(whole, brightestIn(small, new Vector3d(0, 1, 0), Math.PI), CONE / 2);
    separate(middle, ceiling(middle));
    double most = Math.max(brightness[0], Math.max(brightness[1], brightness[2]));
    if (!(most > LEAST_SHARE * meanLight(small)) || halfLightRadius > WIDEST) {
      Arrays.fill(light.rgb(), 0);
      Arrays.fill(brightness, 0);
    }
  }

  /** The keys of a Look's light, with the panorama unturned; empty if there is no sun. */
  public Map<String, Object> json() {
    Map<String, Object> json = new LinkedHashMap<>();
    double intensity = Math.max(brightness[0], Math.max(brightness[1], brightness[2]));
    if (intensity > 0) {
      int rgb = 1;
      for (double channel : brightness) {
        rgb = rgb << 8 | (int) Math.rint(255 * Srgb.encode(channel / intensity));
      }
      json.put("azimuth", Math.toDegrees(Math.atan2(direction.x, direction.z)));
      json.put("elevation", Math.toDegrees(Math.asin(Math.max(-1, Math.min(direction.y, 1)))));
      json.put("color", "#" + Integer.toHexString(rgb).substring(1));
      json.put("intensity", intensity);
      // An even disc has half of its light within its radius over √2.
      json.put("size", Math.toDegrees(2 * Math.sqrt(2) * halfLightRadius));
    }
    return json;
  }

  /** Twice the upper quartile of the sky round the cone, since half of that may be dark ground. */
  private double ceiling(Vector3d middle) {
    float[] ring = new float[whole.width() * whole.height()];
    int[] count = {0};
    visit(
        whole,
        middle,
        1.5 * CONE,
        (at, toward, solidAngle) -> {
          if (toward.dot(middle) < Math.cos(CONE)) {
            ring[count[0]++] = largest(whole, at);
          }
        });
    float[] sorted = Arrays.copyOf(ring, count[0]);
    Arrays.sort(sorted);
    return sorted.length == 0 ? Double.POSITIVE_INFINITY : 2 * sorted[3 * sorted.length / 4];
  }

  /** Takes what is above the ceiling, with each texel's hue, and measures it. */
  private void separate(Vector3d middle, double ceiling) {
    visit(
        whole,
        middle,
        CONE,
        (at, toward, solidAngle) -> {
          double share = largest(whole, at) > ceiling ? 1 - ceiling / largest(whole, at) : 0;
          for (int i = 0; i < 3; i++) {
            light.rgb()[at + i] = (float) (share * whole.rgb()[at + i]);
            brightness[i] += light.rgb()[at + i] * solidAngle / Math.PI;
          }
          direction.fma(largest(light, at) * solidAngle, toward);
        });
    double total = direction.length();
    if (total > 0) {
      direction.div(total);
      halfLightRadius = radiusHolding(total / 2);
    }
  }

  private double radiusHolding(double amount) {
    double[] rings = new double[RINGS];
    visit(
        light,
        direction,
        CONE,
        (at, toward, solidAngle) -> {
          int ring = (int) (toward.distance(direction) / CONE * RINGS);
          rings[Math.min(ring, RINGS - 1)] += largest(light, at) * solidAngle;
        });
    int count = 0;
    for (double sum = 0; count < RINGS && sum < amount; count++) {
      sum += rings[count];
    }
    return CONE * count / RINGS;
  }

  /** The mean direction of the brightest texels, since a sun that was clipped has many alike. */
  private static Vector3d brightestIn(Panorama panorama, Vector3d axis, double angle) {
    Vector3d peak = new Vector3d(axis);
    float[] most = {0};
    visit(
        panorama,
        axis,
        angle,
        (at, toward, solidAngle) -> {
          if (largest(panorama, at) > most[0]) {
            most[0] = largest(panorama, at);
            peak.set(toward);
          }
        });
    Vector3d mean = new Vector3d();
    visit(
        panorama,
        peak,
        CONE,
        (at, toward, solidAngle) ->
            mean.fma(largest(panorama, at) >= 0.5 * most[0] ? solidAngle : 0, toward));
    return mean.length() > 0 ? mean.normalize() : peak;
  }

  private static double meanLight(Panorama panorama) {
    double[] sum = {0};
    visit(
        panorama,
        new Vector3d(0, 1, 0),
        Math.PI,
        (at, toward, solidAngle) -> sum[0] += largest(panorama, at) * solidAngle);
    return sum[0] / (4 * Math.PI);
  }

  /** Each texel within an angle of an axis. Directions are those of {@code panoramaPlace}. */
  private static void visit(Panorama panorama, Vector3d axis, double angle, TexelVisitor visitor) {
    int width = panorama.width();
    double rowAngle = Math.PI / panorama.height();
    double axisPolar = Math.acos(Math.max(-1, Math.min(axis.y, 1)));
    double leastCosine = Math.cos(angle);
    Vector3d toward = new Vector3d();
    for (int row = 0; row < panorama.height(); row++) {
      double polar = rowAngle * (row + 0.5);
      double sine = Math.sin(polar);
      for (int x = 0; x < width && Math.abs(polar - axisPolar) <= angle; x++) {
        double longitude = 2 * Math.PI * ((x + 0.5) / width - 0.5);
        toward.set(sine * Math.sin(longitude), Math.cos(polar), -sine * Math.cos(longitude));
        if (toward.dot(axis) >= leastCosine) {
          visitor.visit(3 * (row * width + x), toward, sine * rowAngle * 2 * Math.PI / width);
        }
      }
    }
  }

  private static float largest(Panorama panorama, int at) {
    float[] rgb = panorama.rgb();
    return Math.max(rgb[at], Math.max(rgb[at + 1], rgb[at + 2]));
  }
}
