package halflight.build.generate.map;

import static halflight.build.generate.Curves.bell;
import static halflight.build.generate.Curves.mix;
import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.Noise;
import halflight.build.generate.Spheres;
import java.util.List;
import org.joml.Vector3dc;

/**
 * The land of a world like Mars, as functions of a direction, so that it has no seam and no pinch.
 * Heights are kilometres; distances over the ground are radians.
 */
public final class MarsTerrain {
  private record Round(Vector3dc centre, double radius, double height) {
    Round(double longitude, double latitude, double radius, double height) {
      this(Spheres.direction(0.5 + longitude / 360, 0.5 - latitude / 180), radius, height);
    }

    double radii(Vector3dc p) {
      return p.distance(centre) / radius;
    }
  }

  private static final Round PLATEAU = new Round(-42, 4, 0.55, 4.5);
  private static final List<Round> VOLCANOES =
      List.of(
          new Round(-66, 22, 0.12, 10),
          new Round(-40, 16, 0.06, 6),
          new Round(-47, 5, 0.055, 5.5),
          new Round(-55, -6, 0.068, 6),
          new Round(150, 26, 0.075, 9));
  private static final List<Round> BASINS =
      List.of(new Round(112, -38, 0.33, -4.5), new Round(22, -48, 0.16, -3));

  private MarsTerrain() {}

  public static double height(Vector3dc p) {
    double old = highland(p);
    double rough = Noise.fractal(p, 7, 6, 0.56, 10);
    double height = 3 * old + 1.8 * Noise.fractal(p, 1.8, 2, 0.5, 20) + mix(0.7, 1.7, old) * rough;
    height += PLATEAU.height * bell(PLATEAU.radii(p), 1);
    for (Round volcano : VOLCANOES) {
      height += volcano.height * shield(volcano.radii(p) * (1 + 0.14 * rough));
    }
    for (Round basin : BASINS) {
      double radii = basin.radii(p) * (1 + 0.2 * rough);
      height += basin.height * (smoothstep(1, 0.55, radii) - 0.25 * bell(radii - 1.05, 0.25));
    }
    return mix(height, rough - 2.2, canyon(p)) + 1.4 * ice(p);
  }

  /** 1 on the old cratered south; 0 on the northern plains, the lava and the basins' floors. */
  public static double highland(Vector3dc p) {
    double old = smoothstep(0.42, 0.14, p.y() + 0.5 * Noise.fractal(p, 1.5, 5, 0.55, 30));
    for (Round basin : BASINS) {
      old *= smoothstep(0.5, 1, basin.radii(p));
    }
    return old * smoothstep(0.5, 1.1, PLATEAU.radii(p));
  }

  /** 1 on the floor of a rift that runs east from the plateau, with a lesser one beside it. */
  public static double canyon(Vector3dc p) {
    if (p.z() < 0.6 || Math.abs(p.y() + 0.1) > 0.35) {
      return 0;
    }
    double east = p.x();
    double north =
        p.y() + 0.12 + 0.14 * east - 0.3 * east * east * east + 0.035 * Noise.at(p, 4, 40);
    double gullies = 0.017 * Noise.fractal(p, 24, 4, 0.62, 41);
    double main =
        0.056 * bell(east - 0.05, 0.42) * (1 + 0.8 * Noise.at(p, 8, 46)) - Math.abs(north);
    double lesser = 0.034 * bell(east + 0.02, 0.17) - 0.006 - Math.abs(north - 0.09);
    return smoothstep(0, 0.022, Math.max(main, lesser) + gullies)
        * smoothstep(0.75, 0.55, Math.abs(east));
  }

  /** 1 on the polar caps, which spiral troughs cut into. */
  public static double ice(Vector3dc p) {
    double fromPole = Math.hypot(p.x(), p.z());
    if (fromPole > 0.45) {
      return 0;
    }
    double ragged = Noise.fractal(p, 6, 5, 0.6, 50);
    double spiral = Math.sin(4 * Math.atan2(p.x(), p.z()) + 70 * fromPole + 6 * ragged);
    double troughs = 0.085 * smoothstep(0.3, 1, spiral) * smoothstep(0.02, 0.12, fromPole);
    return smoothstep(0.03, -0.03, fromPole + 0.09 * ragged + troughs - (p.y() > 0 ? 0.26 : 0.19));
  }

  /** A broad cone with a scarp at its foot and a caldera. */
  private static double shield(double radii) {
    return 0.82 * smoothstep(1.2, -0.15, radii)
        + 0.2 * smoothstep(1.05, 0.9, radii)
        - 0.2 * smoothstep(0.19, 0.12, radii);
  }
}
