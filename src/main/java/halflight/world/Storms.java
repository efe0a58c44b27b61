package halflight.world;

import halflight.look.World;
import halflight.look.param.Values;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** Where a world's cyclones or oval storms are. No two overlap, and more only adds to the list. */
public final class Storms {
  /** The length of {@code uStorms} in {@code world/weather.glsl}. */
  static final int MOST = 24;

  /**
   * The sines of the latitudes midway between the shear lines of {@code planetJet}: a storm there
   * drifts in one piece.
   */
  private static final double[] JETS = {0.434, 0, 0.434, 0.782};

  /** The angle from the middle of a lane to just short of where its shear begins. */
  private static final double JET_REACH = 0.165;

  private record Storm(Vector3d centre, double radius) {}

  private Storms() {}

  /** For each of {@link #MOST}: its centre and its radius, which is 0 for one that is left out. */
  public static float[] of(Values world) {
    Dice dice = new Dice(world.get(World.SEED), "storms");
    boolean isGas = world.is(World.TYPE, World.GAS);
    List<Storm> storms = new ArrayList<>();
    double count = Math.ceil(MOST * world.get(World.STORMS));
    for (int tries = 0; storms.size() < count && tries < 20 * MOST; tries++) {
      Storm storm = isGas ? oval(dice, storms.size()) : cyclone(dice, storms.size());
      if (isClear(storm, storms, isGas ? 1.8 : 1.3)) {
        storms.add(storm);
      }
    }
    float[] packed = new float[4 * MOST];
    for (int i = 0; i < storms.size(); i++) {
      Storm storm = storms.get(i);
      packed[4 * i] = (float) storm.centre.x;
      packed[4 * i + 1] = (float) storm.centre.y;
      packed[4 * i + 2] = (float) storm.centre.z;
      packed[4 * i + 3] = (float) storm.radius;
    }
    return packed;
  }

  /** Most are the wide lows of middle latitudes; every sixth is a small tropical one. */
  private static Storm cyclone(Dice dice, int index) {
    boolean isTropical = index % 6 == 5;
    double y = isTropical ? dice.between(0.22, 0.42) : dice.between(0.48, 0.9);
    double radius = isTropical ? dice.between(0.07, 0.11) : dice.between(0.16, 0.25);
    return new Storm(dice.directionAt(dice.next() < 0 ? -y : y), radius);
  }

  /**
   * The first is the great one. It faces +Z and is not far south, so that a new world shows it
   * clear of the rings.
   */
  private static Storm oval(Dice dice, int index) {
    double size = dice.between(0, 1);
    double radius = index == 0 ? 0.055 + 0.055 * size : 0.014 + 0.04 * size * size;
    // The great one keeps out of the last lane, where it would be foreshortened.
    double jet = JETS[(int) dice.between(0, JETS.length - (index == 0 ? 1 : 0))];
    double y = jet + dice.between(-1, 1) * (JET_REACH - radius) * Math.sqrt(1 - jet * jet);
    if (index == 0) {
      double x = dice.between(-0.7, 0.45) * Math.sqrt(1 - y * y);
      return new Storm(new Vector3d(x, y, Math.sqrt(1 - x * x - y * y)), radius);
    }
    return new Storm(dice.directionAt(dice.next() < 0 ? -y : y), radius);
  }

  private static boolean isClear(Storm storm, List<Storm> others, double spacing) {
    for (Storm other : others) {
      double apart = spacing * (storm.radius + other.radius);
      double cosine = Plates.dot(storm.centre, other.centre.x, other.centre.y, other.centre.z);
      if (2 - 2 * cosine < apart * apart) {
        return false;
      }
    }
    return true;
  }
}
