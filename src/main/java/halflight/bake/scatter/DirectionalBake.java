package halflight.bake.scatter;

import static halflight.shading.reference.MediumGlsl.BAKED_RANGE;

import halflight.bake.scatter.PatchLevel.Patch;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.geometry.Vectors;
import halflight.shading.reference.MathGlsl;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Scattering for an engine, which cannot gather it each frame. A part that scatters has its bounce
 * replaced by nine factors of the same form, which say how far {@code mediumEstimate} is out under
 * a sun in each direction.
 */
public final class DirectionalBake {
  /** One of the Look's lights. The direction toward it is in model space. */
  public record OwnLight(Vec3 direction, boolean castsShadow) {}

  private static final int DIRECTIONS = 40;

  /**
   * Nine factors cannot follow every shadow, so the Look's own lights count as this many directions
   * each.
   */
  private static final double OWN_LIGHT_WEIGHT = 8;

  /** The fit averages over directions, and so needs fewer walks than a picture does. */
  private static final double EFFORT = 0.6;

  private final Model model;
  private final TransportBaker baked;
  private final List<DirectionalFit.Sun> suns = new ArrayList<>();

  private DirectionalBake(PartMedia parts, List<OwnLight> ownLights) {
    model = parts.model();
    baked = new TransportBaker(parts, EFFORT, done -> {});
    boolean hasShadows = ownLights.isEmpty() || ownLights.stream().anyMatch(OwnLight::castsShadow);
    for (int i = 0; i < DIRECTIONS; i++) {
      double height = 1 - (2 * i + 1.0) / DIRECTIONS;
      double turn = Math.PI * (3 - Math.sqrt(5)) * i;
      double level = Math.sqrt(1 - height * height);
      suns.add(
          sun(new Vec3(level * Math.cos(turn), height, level * Math.sin(turn)), 1, hasShadows));
    }
    ownLights.forEach(own -> suns.add(sun(own.direction, OWN_LIGHT_WEIGHT, own.castsShadow)));
  }

  /** The model's bake with those factors. */
  public static Bake of(PartMedia parts, List<OwnLight> ownLights) {
    DirectionalBake bake = new DirectionalBake(parts, ownLights);
    float[] factors = bake.fitPatches();
    short[] values = parts.model().bake().values().clone();
    boolean[] isDone = new boolean[parts.model().mesh().vertexCount()];
    for (int i = 0; i < parts.media().size(); i++) {
      Part part = parts.model().parts().get(i);
      for (int corner = 0;
          corner < part.indexCount() && !parts.media().get(i).isOpaque();
          corner++) {
        int vertex = parts.model().mesh().indices()[part.firstIndex() + corner];
        if (!isDone[vertex]) {
          isDone[vertex] = true;
          bake.interpolate(factors, vertex, values);
        }
      }
    }
    return new Bake(values);
  }

  /** A ray from each patch's first sample stands in for the shadow map. */
  private DirectionalFit.Sun sun(Vec3 direction, double weight, boolean castsShadow) {
    TransportTable transport = baked.table;
    float[] table = transport.table();
    float[] toSun = {(float) direction.x(), (float) direction.y(), (float) direction.z()};
    float[] lit = new float[3 * transport.rowCount(0)];
    for (int row = 0; row < baked.tree.finest.size(); row++) {
      int at = 4 * (transport.firstTexel(0, row) + 1);
      double cosine = Vectors.dot(baked.tree.finest.get(row).normal, 0, toSun, 0);
      float[] from = Arrays.copyOfRange(table, at, at + 3);
      // Lifted, so that a coarse mesh does not shade itself at the terminator.
      Vectors.add(from, 0, table, at + 4, 3, 0.003);
      if (cosine > 0
          && !(castsShadow
              && baked.body.grid.cross(
                  from[0], from[1], from[2], toSun[0], toSun[1], toSun[2], 2))) {
        // As in the viewer, a light that casts no shadow still reaches no closed hollow.
        double open = castsShadow ? 1 : MathGlsl.ease(0, 0.25, table[at - 1]);
        Arrays.fill(lit, 3 * row, 3 * row + 3, (float) (open * cosine));
      }
    }
    return new DirectionalFit.Sun(toSun, weight, lit, transport.deepLight(lit));
  }

  private float[] fitPatches() {
    DirectionalFit fit = new DirectionalFit(suns);
    List<Patch> patches = baked.tree.finest;
    float[] factors = new float[DirectionalFit.TERMS * patches.size()];
    for (int row = 0; row < patches.size(); row++) {
      if (patches.get(row).bodyPoints > 0) {
        int anchor = (int) baked.table.table()[4 * (baked.table.firstTexel(0, row) + 3) + 3];
        double thickness =
            2 * model.bake().values()[anchor * Bake.STRIDE + Bake.THICKNESS] / Bake.ONE;
        fit.solve(patches.get(row), thickness, factors);
      }
    }
    return factors;
  }

  /** A vertex with no patch near takes the estimate as it is. */
  private void interpolate(float[] factors, int vertex, short[] values) {
    Mesh mesh = model.mesh();
    PatchLevel level = baked.tree.levels[0];
    int count =
        level.interpolate(
            Arrays.copyOfRange(mesh.positions(), 3 * vertex, 3 * vertex + 3),
            Arrays.copyOfRange(mesh.normals(), 3 * vertex, 3 * vertex + 3));
    float[] sums = new float[DirectionalFit.TERMS];
    sums[0] = count == 0 ? 1 : 0;
    for (int i = 0; i < count; i++) {
      Vectors.add(sums, 0, factors, sums.length * level.found[i], sums.length, level.weights[i]);
    }
    double range = BAKED_RANGE;
    for (float sum : sums) {
      range = Math.max(range, Math.abs(sum));
    }
    for (int term = 0; term < sums.length; term++) {
      values[vertex * Bake.STRIDE + term] = (short) (int) (Bake.ONE * sums[term] / range);
    }
  }
}
