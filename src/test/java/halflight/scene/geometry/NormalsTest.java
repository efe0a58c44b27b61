package halflight.scene.geometry;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

final class NormalsTest {
  private static final float HALF = (float) Math.sqrt(0.5);

  @Test
  void theQuickAngleIsTheArctangent() {
    for (double angle = 0; angle < Math.PI; angle += 0.001) {
      assertEquals(angle, Normals.angle(3 * Math.sin(angle), 3 * Math.cos(angle)), 2e-8);
    }
    assertEquals(0, Normals.angle(0, 0));
  }

  @Test
  void aFaceCountsByItsAngleHoweverItIsCut() {
    // A corner of a box: its floor is two triangles, and one wall is far larger than the other.
    float[] positions = {0, 0, 0, 1, 0, 0, 0, 9, 0, 0, 0, 5, 1, 0, 1};
    float third = (float) Math.sqrt(1.0 / 3);
    float[] normals = Normals.smooth(positions, new int[] {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1});
    assertNormal(normals, 0, third, third, third);
  }

  @Test
  void verticesAtOnePlaceShareANormalDespiteRounding() {
    float[] positions = {0, 0, 0, 1, 0, 0, 0, 1, 0, -0f, 1e-8f, 0, 0, 0, 1, 1, 0, 0};
    float[] normals = Normals.smooth(positions, new int[] {0, 1, 2, 3, 4, 5});
    assertNormal(normals, 0, 0, HALF, HALF);
    assertNormal(normals, 3, 0, HALF, HALF);
    assertNormal(normals, 2, 0, 0, 1);
  }

  @Test
  void theTwoSidesOfALeafKeepTheirOwn() {
    float[] positions = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0};
    float[] normals = Normals.smooth(positions, new int[] {0, 1, 2, 3, 4, 5});
    assertNormal(normals, 0, 0, 0, 1);
    assertNormal(normals, 3, 0, 0, -1);
  }

  @Test
  void degenerateFacesAndUnusedVerticesSpoilNothing() {
    float[] positions = {0, 0, 0, 1, 0, 0, 0, 1, 0, 7, 7, 7};
    float[] normals = Normals.smooth(positions, new int[] {0, 0, 1, 0, 1, 2, 2, 2, 2});
    assertArrayEquals(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0}, normals, 1e-6f);
  }

  private static void assertNormal(float[] normals, int vertex, float... expected) {
    assertArrayEquals(expected, Arrays.copyOfRange(normals, vertex * 3, vertex * 3 + 3), 1e-6f);
  }
}
