package halflight.mesh;

import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.generate.Spheres;
import java.util.Arrays;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

final class HullTest {
  @Test
  void bandsHoldEveryPointOfEveryTriangle() {
    Random random = new Random(7);
    int seen = 0;
    for (int trial = 0; trial < 200; trial++) {
      Vector3f[] corners = new Vector3f[3];
      float size = trial % 2 == 0 ? 0.5f : 3;
      Arrays.setAll(corners, i -> within(random, size));
      float swell = 0.1f * random.nextFloat();
      Matrix4f view = view(within(random, 4), within(random, 1));
      float[] bands = bands(triangle(corners), view, swell);
      for (int sample = 0; sample < 50; sample++) {
        Vector3f point = new Vector3f(corners[0]).lerp(corners[1], random.nextFloat());
        point.lerp(corners[2], random.nextFloat()).add(within(random, swell));
        Vector4f clip = view.transform(new Vector4f(point, 1));
        float x = clip.x / clip.w;
        float y = clip.y / clip.w;
        if (clip.w > 0 && Math.abs(x) < 1 && Math.abs(y) < 1) {
          int band = (int) ((y + 1) * Hull.BANDS / 2);
          assertTrue(-bands[2 * band] <= x && x <= bands[2 * band + 1], "trial " + trial);
          seen++;
        }
      }
    }
    assertTrue(seen > 2000, "too few points were in view: " + seen);
  }

  @Test
  void bandsOfABallAreLittleMoreThanItsDisc() {
    Matrix4f view = new Matrix4f().ortho(-1, 1, -1, 1, -1, 1).rotateY(0.6f);
    Mesh ball = Spheres.uvSphere(64, 32).mesh();
    float[] bands = bands(ball, view, 0);
    double area = 0;
    for (int band = 0; band < Hull.BANDS; band++) {
      area += Math.max(bands[2 * band] + bands[2 * band + 1], 0) * 2 / Hull.BANDS;
    }
    double disc = Math.PI * Math.pow(Roundness.of(ball).radius(), 2);
    assertTrue(disc < area && area < 1.5 * disc, area + " against " + disc);
  }

  private static float[] bands(Mesh mesh, Matrix4f view, float swell) {
    float[] bands = new float[2 * Hull.BANDS];
    Arrays.fill(bands, -1);
    Hull hull = new Hull();
    hull.fit(mesh);
    hull.cover(view, swell, bands);
    return bands;
  }

  private static Matrix4f view(Vector3f eye, Vector3f target) {
    return new Matrix4f()
        .perspective(1, 1.5f, 0.01f, 50)
        .lookAt(eye, target, new Vector3f(0, 1, 0));
  }

  private static Mesh triangle(Vector3f[] corners) {
    float[] positions = new float[9];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = corners[i / 3].get(i % 3);
    }
    return new Mesh(
        positions, new float[9], new float[0], new byte[0], new byte[0], new int[] {0, 1, 2});
  }

  private static Vector3f within(Random random, float reach) {
    return new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat())
        .sub(0.5f, 0.5f, 0.5f)
        .mul(2 * reach);
  }
}
