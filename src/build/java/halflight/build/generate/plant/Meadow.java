package halflight.build.generate.plant;

import static halflight.build.generate.Curves.saturate;
import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.Curves;
import halflight.build.generate.GeneratedMaterials;
import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Noise;
import halflight.build.generate.Vertex;
import halflight.mesh.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Grassland round a model, level nearby and rolling away to low hills. */
public final class Meadow {
  private static final double RADIUS = 60;
  private static final int SPOKES = 160;
  private static final int RINGS = 44;
  private static final int KINDS = 12;
  private static final Vector3dc LUSH = new Vector3d(0.22, 0.35, 0.15);
  private static final Vector3dc DRY = new Vector3d(0.34, 0.42, 0.19);

  /** A ring of ground and what grows on it. */
  private record Belt(double inner, double outer, int clumps, GrassClump.Style style) {}

  /** The camera stands in the third belt; further from it, blades are plainer and broader. */
  private static final List<Belt> BELTS =
      List.of(
          new Belt(0, 0.9, 600, new GrassClump.Style(18, 1, 0.003, 0.04, 0.04)),
          new Belt(0.8, 1.9, 1000, new GrassClump.Style(18, 1, 0.004, 0.055, 0.05)),
          new Belt(1.7, 3.4, 2900, new GrassClump.Style(11, 2, 0.0026, 0.065, 0.04)),
          new Belt(3.3, 5, 900, new GrassClump.Style(18, 1, 0.007, 0.065, 0.09)),
          new Belt(4.8, 9, 1000, new GrassClump.Style(20, 1, 0.011, 0.055, 0.2)));

  private Meadow() {}

  public static Model scenery() {
    ModelBuilder model = new ModelBuilder();
    model.grid(SPOKES, RINGS, Meadow::soil);
    model.endPart("Soil", GeneratedMaterials.solid(1, 1, 1, 1));
    Random random = new Random(5);
    BELTS.forEach(belt -> scatter(belt, random, model));
    model.endPart("Grass", GeneratedMaterials.foliage(0, Map.of()));
    return model.scenery();
  }

  private static Vertex soil(int spoke, int ring) {
    double distance = RADIUS * Math.pow(1 - (double) ring / RINGS, 2);
    Vector3d at = new Vector3d(0, 0, distance).rotateY(2 * Math.PI * spoke / SPOKES);
    // Nearby, the ground has the colour of the shade between blades. Far off there are no blades,
    // so it has the grass's colour.
    Vector3d color =
        new Vector3d(LUSH).lerp(DRY, dryness(at)).mul(0.9 + 0.3 * smoothstep(3, 10, distance));
    return new Vertex(onGround(at)).color(color);
  }

  private static Vector3d onGround(Vector3d flat) {
    double distance = flat.length();
    double undulation = 0.45 * Noise.at(flat, 0.11, 1) * smoothstep(4, 16, distance);
    double hills =
        (1.1 + 2.6 * Noise.fractal(flat, 0.04, 3, 0.4, 4)) * smoothstep(18, 52, distance);
    return new Vector3d(flat.x, undulation + hills, flat.z);
  }

  private static double dryness(Vector3dc at) {
    return saturate(0.45 + 0.8 * Noise.at(at, 0.9, 8) + 0.7 * Noise.at(at, 0.13, 9));
  }

  /**
   * Copies of one clump are stored consecutively, so that the file's compression finds the repeats.
   */
  private static void scatter(Belt belt, Random random, ModelBuilder model) {
    List<List<Vector3d>> spots = new ArrayList<>();
    for (int kind = 0; kind < KINDS; kind++) {
      spots.add(new ArrayList<>());
    }
    for (int i = 0; i < belt.clumps; i++) {
      double distance =
          Curves.mix(
              belt.inner,
              belt.outer,
              Math.pow((i + 0.5) / belt.clumps, belt.inner == 0 ? 0.5 : 1.15));
      Vector3d spot = new Vector3d(0, 0, distance).rotateY(i * Math.PI * (3 - Math.sqrt(5)));
      spot.fma(belt.style.spread(), Noise.direction(random).mul(1, 0, 1));
      double dry = saturate(dryness(spot) + 0.22 * random.nextGaussian());
      spots.get((int) Math.round(dry * (KINDS - 1))).add(onGround(spot));
    }
    for (int kind = 0; kind < KINDS; kind++) {
      GrassClump clump = new GrassClump(belt.style, (double) kind / (KINDS - 1), random);
      spots.get(kind).forEach(spot -> clump.plant(spot, model));
    }
  }
}
