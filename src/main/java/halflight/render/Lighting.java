package halflight.render;

import halflight.look.Light;
import halflight.look.Look;
import halflight.look.param.Values;
import java.util.ArrayList;
import java.util.List;

/** A Look's lights, and the constants of {@code lamps.glsl} that programs are specialised by. */
final class Lighting {
  /** For a program that draws depth, or picks. */
  static final Lighting NONE = new Lighting(new ArrayList<>());

  final List<Light> lights = new ArrayList<>();

  /** A bit for each light that is a point or a spot, and for each that casts shadows. */
  int localMask;

  int shadowMask;

  /** How many cast shadows. */
  int shadowCount;

  private int shadowEnd;

  Lighting(List<Values> all) {
    for (Values values : all) {
      Light light = new Light(values);
      localMask |= light.isLocal ? 1 << lights.size() : 0;
      if (light.castsShadow) {
        shadowMask |= 1 << lights.size();
        shadowCount++;
        shadowEnd = lights.size() + 1;
      }
      lights.add(light);
    }
  }

  /** Equal where the constants are. */
  int key() {
    return (((lights.size() << Look.MAX_LIGHTS) | localMask) << Look.MAX_LIGHTS) | shadowMask;
  }

  boolean moves() {
    for (int i = 0; i < lights.size(); i++) {
      if (lights.get(i).moves()) {
        return true;
      }
    }
    return false;
  }

  String constants() {
    return "const int LIGHT_COUNT = "
        + lights.size()
        + ", LOCAL_MASK = "
        + localMask
        + ", SHADOW_MASK = "
        + shadowMask
        + ", SHADOW_END = "
        + shadowEnd
        + ";\n";
  }
}
