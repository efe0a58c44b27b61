package halflight.shading.reference;

import static halflight.shading.reference.MathGlsl.largest;
import static halflight.shading.reference.SrgbGlsl.encodeSrgb;
import static java.lang.Math.max;

import halflight.look.Look;
import halflight.look.technique.Pass;
import java.util.List;

/**
 * Draws a Look on an exact sphere, with the twins. It leaves out maps, scenery, wind, cast shadows,
 * the floor and bloom.
 */
public final class SphereRenderer {
  private final SphereScene scene;

  public SphereRenderer(Look look, double seconds) {
    scene = new SphereScene(look, seconds);
  }

  /** A pixel of a square picture, in rows from the top, as 8-bit sRGB with straight alpha. */
  public int argb(int x, int y, int side) {
    Pixel pixel = new Pixel(scene, x, y, side);
    List<Fragment> fragments = scene.passes().stream().map(pass -> run(pass, pixel)).toList();
    Vec4 backdrop = BackdropFrag.at(pixel);
    Vec3 light = Vec3.ZERO;
    double opacity = 0;
    for (int sample = 0; sample < Fragment.SAMPLES.size(); sample++) {
      Vec4 color = backdrop;
      for (Fragment fragment : fragments) {
        color = fragment.over(color, sample);
      }
      light = light.plus(color.xyz().over(Fragment.SAMPLES.size()));
      opacity += color.w() / Fragment.SAMPLES.size();
    }
    return presented(encodeSrgb(light), opacity);
  }

  /** A pass of the technique's own, such as {@code shell.frag}, has the twin {@code shellFrag}. */
  private Fragment run(Pass pass, Pixel pixel) {
    return pass.fragment().equals(Pass.OPAQUE.fragment())
        ? pixel.opaque()
        : (Fragment) scene.twins().call(pass.fragment().replace(".frag", "Frag"), pixel, pass);
  }

  /**
   * As in {@code host/composite.glsl}, alpha is raised to the brightest channel, so a glow stays
   * valid premultiplied colour.
   */
  private static int presented(Vec3 color, double opacity) {
    double alpha = max(opacity, largest(color));
    Vec3 straight = alpha > 0 ? color.over(alpha) : color;
    return (level(alpha) << 24)
        | (level(straight.x()) << 16)
        | (level(straight.y()) << 8)
        | level(straight.z());
  }

  private static int level(double value) {
    return (int) (255 * value + 0.5);
  }
}
