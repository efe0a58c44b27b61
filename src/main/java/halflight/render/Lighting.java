package halflight.render;

import halflight.look.Light;
import halflight.look.Look;
import halflight.look.param.Values;
import java.util.ArrayList;
import java.util.List;

/** A Look's lights, and the constants of {@code lamps.glsl} that programs are specialised by. */
final class Lighting {
  /** For a program that draws depth, or picks. */
  static final String NONE = constants(0, 0, 0);

  final List<Light> lights = new ArrayList<>();

  /** A bit for each light that is a point or a spot, and for each that casts shadows. */
  int localMask;

  int shadowMask;

  Lighting(Look look) {
    for (Values values : look.lights()) {
      Light light = new Light(values);
      localMask |= light.isLocal ? 1 << lights.size() : 0;
      shadowMask |= light.castsShadow ? 1 << lights.size() : 0;
      lights.add(light);
    }
  }

  String constants() {
    return constants(lights.size(), localMask, shadowMask);
  }

  boolean moves() {
    for (int i = 0; i < lights.size(); i++) {
      if (lights.get(i).moves()) {
        return true;
      }
    }
    return false;
  }

  private static String constants(int count, int localMask, int shadowMask) {
    return "const int LIGHT_COUNT = "
        + count
        + ", LOCAL_MASK = "
        + localMask
        + ", SHADOW_MASK = "
        + shadowMask
        + ", SHADOW_END = "
        + (32 - Integer.numberOfLeadingZeros(shadowMask))
        + ";\n";
  }
}
