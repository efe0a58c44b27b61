package halflight.export.image;

import halflight.color.Srgb;
import halflight.look.PartShading;
import halflight.look.param.RampParam;
import halflight.look.param.Values;
import halflight.shading.Declarations;
import halflight.shading.reference.AlienGlsl;
import halflight.shading.reference.HairGlsl;
import halflight.shading.reference.IncidentLight;
import halflight.shading.reference.Surface;
import halflight.shading.reference.TranslucentGlsl;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Ramps as images. */
public final class RampImages {
  /** Flecks and veins differ from place to place, so the strip is the mean of this many. */
  private static final int POINTS = 16;

  /** Enough to be seen, and to be compressed in blocks. */
  private static final int HEIGHT = 32;

  private RampImages() {}

  /** In sRGB, divided by its scale. */
  public static byte[] png(RampStrip strip) {
    double scale = strip.scale();
    double[] row = Srgb.encode(Arrays.stream(strip.light()).map(each -> each / scale).toArray());
    byte[] rgb = new byte[HEIGHT * row.length];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = PngWriter.level(row[i % row.length]);
    }
    return PngWriter.write(RampStrip.WIDTH, HEIGHT, rgb);
  }

  /** The technique's ramp. For one that has none, its matte light on a thin surface. */
  public static RampStrip of(PartShading shading) {
    List<RampParam> ramps = Declarations.ramps(shading.technique().params());
    if (!ramps.isEmpty()) {
      return RampStrip.of(shading.values().ramp(ramps.get(0))::at);
    }
    List<Function<IncidentLight, Vec3>> points = new ArrayList<>();
    for (int i = 0; i < POINTS; i++) {
      points.add(matte(shading, new Vec3(0.37, 0.59, 0.83).times((double) i / POINTS)));
    }
    return RampStrip.of(
        (cosine, channel) -> {
          IncidentLight sun = new IncidentLight();
          sun.L = new Vec3(Math.sqrt(Math.max(1 - cosine * cosine, 0)), 0, cosine);
          Vec3 sum = Vec3.ZERO;
          for (Function<IncidentLight, Vec3> point : points) {
            sum = sum.plus(point.apply(sun));
          }
          return (channel == 0 ? sum.x() : channel == 1 ? sum.y() : sum.z()) / POINTS;
        });
  }

  private static Function<IncidentLight, Vec3> matte(PartShading shading, Vec3 position) {
    Values p = shading.values();
    return switch (shading.technique().params().name()) {
      case "alien" -> {
        Surface s = AlienGlsl.alienSurface(new Surface(), position, 0, p);
        yield sun -> AlienGlsl.alienBase(s, sun, p).plus(AlienGlsl.alienFlecks(s, sun, p));
      }
      case "translucent" -> {
        Surface s = TranslucentGlsl.translucentSurface(new Surface(), position, 0, p);
        yield sun ->
            TranslucentGlsl.translucentBase(s, sun, p)
                .plus(TranslucentGlsl.translucentGlow(s, sun, p));
      }
      case "hair" -> {
        Surface s = HairGlsl.hairSurface(new Surface(), position, 0, p);
        yield sun -> HairGlsl.hairBase(s, sun, p);
      }
      default -> sun -> Vec3.ONE.times(Math.max(sun.L.z(), 0));
    };
  }
}
