package halflight.shading.reference;

import static halflight.shading.reference.EnvironmentGlsl.environmentRadiance;
import static halflight.shading.reference.GlslBuiltins.mix;
import static halflight.shading.reference.GlslBuiltins.rgb;
import static halflight.shading.reference.MathGlsl.ease;
import static halflight.shading.reference.MathGlsl.turn;
import static halflight.shading.reference.SkyGlsl.highCloudCover;
import static halflight.shading.reference.SkyGlsl.sunDisc;
import static halflight.shading.reference.SkyGlsl.withHighCloud;
import static halflight.shading.reference.StarsGlsl.starlight;
import static halflight.shading.reference.TonemapGlsl.toneMapped;
import static java.lang.Math.sqrt;
import static java.lang.Math.toRadians;

import halflight.look.Backdrop;
import halflight.look.Environment;
import halflight.look.Look;
import halflight.look.param.Values;

/** The twin of {@code host/backdrop.frag} and {@code host/environment.frag}. */
final class BackdropFrag {
  private BackdropFrag() {}

  static Vec4 at(Pixel pixel) {
    Look look = pixel.scene().look();
    Values backdrop = look.get(Look.BACKDROP);
    if (backdrop.is(Backdrop.TYPE, "transparent")) {
      return Vec4.ZERO;
    }
    Vec3 color = rgb(backdrop, Backdrop.COLOR);
    if (backdrop.is(Backdrop.TYPE, "gradient")) {
      Vec2 screen = pixel.screen(0, 0);
      double outward = ease(0, 1, Math.hypot(screen.x(), screen.y()) / sqrt(2));
      Vec3 root =
          mix(color.map(Math::sqrt), rgb(backdrop, Backdrop.EDGE_COLOR).map(Math::sqrt), outward);
      color = root.times(root);
    } else if (backdrop.is(Backdrop.TYPE, "environment")) {
      color = surroundings(pixel);
    }
    double rotation = toRadians(look.get(Look.ENVIRONMENT).get(Environment.ROTATION));
    Vec3 stars = starlight(turn(pixel.direction(0, 0), -rotation), pixel.angle());
    return new Vec4(
        color.plus(stars.times(backdrop.get(Backdrop.STARS))).map(MathGlsl::clamp01), 1);
  }

  private static Vec3 surroundings(Pixel pixel) {
    Look look = pixel.scene().look();
    Values environment = look.get(Look.ENVIRONMENT);
    PlacedLight sun = pixel.scene().sun();
    Vec3 direction = pixel.direction(0, 0);
    Vec3 light = environmentRadiance(direction, 0, sun.direction(), sun.color(), environment);
    if (environment.is(Environment.TYPE, "sky")) {
      double disc = sunDisc(direction, sun.direction(), sun.light().radius, pixel.angle());
      light = light.plus(sun.color().times(12 * disc));
      light =
          withHighCloud(
              light,
              highCloudCover(direction, environment),
              direction,
              sun.direction(),
              sun.color(),
              environment);
    }
    return toneMapped(light, look.get(Look.DISPLAY));
  }
}
