package halflight.export.engine.osl;

import static halflight.shading.reference.GlslBuiltins.dot;

import halflight.shading.reference.Vec3;
import halflight.shading.reference.Vec4;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;

/**
 * A point as Cycles would show it to a shader. It is given in Halflight's axes and units. In
 * Blender the object is scaled and stands off the origin, so that a shader cannot take one space
 * for another.
 *
 * @param normal of the front face
 */
record CyclesPoint(Setup setup, Vec3 position, Vec3 normal, Vec3 toEye) implements OslRenderer {
  private static final double SCALE = 2;
  private static final Vec3 ORIGIN = new Vec3(0.3, -0.2, 0.1);

  /**
   * @param axes the model's, in the world
   * @param ceiling the height of a roof that stops rays
   */
  record Setup(
      double metres,
      List<Vec3> axes,
      Vec3 eye,
      Map<String, BufferedImage> images,
      double ceiling) {}

  static Vec3 inBlender(Vec3 v) {
    return new Vec3(v.x(), -v.z(), v.y());
  }

  static Vec3 fromBlender(Vec3 v) {
    return new Vec3(v.x(), v.z(), -v.y());
  }

  /** A length in Blender's world, in model units. */
  double inUnits(double length) {
    return length / (SCALE * setup.metres);
  }

  @Override
  public Vec3 global(String name) {
    return switch (name) {
      case "P" -> placed(position);
      case "N" -> inBlender(normal).times(isBackFacing() ? -1 : 1);
      default -> inBlender(toEye);
    };
  }

  @Override
  public boolean isBackFacing() {
    return dot(normal, toEye) < 0;
  }

  @Override
  public Vec3 transform(String from, String to, Vec3 v, boolean isPoint) {
    Vec3 origin = isPoint ? ORIGIN : Vec3.ZERO;
    List<Vec3> axes = setup.axes;
    Vec3 given = fromBlender(v);
    Vec3 turned =
        axes.get(0)
            .times(given.x())
            .plus(axes.get(1).times(given.y()))
            .plus(axes.get(2).times(given.z()));
    Vec3 common =
        Map.of(
                "common",
                v,
                "camera",
                placed(setup.eye),
                "object",
                inBlender(turned).times(SCALE).plus(origin))
            .get(from);
    Vec3 world = fromBlender(common.minus(origin)).over(SCALE);
    Vec3 object =
        inBlender(
            new Vec3(dot(world, axes.get(0)), dot(world, axes.get(1)), dot(world, axes.get(2))));
    return Map.of("common", common, "object", object).get(to);
  }

  /** The nearest texel, as Blender 5.2 reads it: from the bottom, and black outside the image. */
  @Override
  public Vec4 texture(String file, double s, double t) {
    BufferedImage image = setup.images.get(file);
    if (Math.min(s, t) < 0 || Math.max(s, t) >= 1) {
      return new Vec4(Vec3.ZERO, 0);
    }
    // getRGB would treat a grey image as linear, and brighten it.
    int[] bands =
        image
            .getRaster()
            .getPixel(
                (int) (s * image.getWidth()),
                image.getHeight() - 1 - (int) (t * image.getHeight()),
                (int[]) null);
    Vec3 color =
        bands.length < 3 ? Vec3.ONE.times(bands[0]) : new Vec3(bands[0], bands[1], bands[2]);
    return new Vec4(color.over(255), bands.length == 4 ? bands[3] / 255.0 : 1);
  }

  @Override
  public int[] resolution(String file) {
    return new int[] {setup.images.get(file).getWidth(), setup.images.get(file).getHeight()};
  }

  @Override
  public boolean hits(Vec3 start, Vec3 direction, double reach) {
    return start.z() + reach * direction.z() > placed(new Vec3(0, setup.ceiling, 0)).z();
  }

  private Vec3 placed(Vec3 point) {
    return inBlender(point).times(SCALE * setup.metres).plus(ORIGIN);
  }
}
