package halflight.build.generate.sculpt;

import static halflight.build.generate.Solids.assertClosed;
import static halflight.build.generate.Solids.ball;
import static halflight.build.generate.Solids.volume;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.build.generate.Solids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

final class SculptingTest {
  @Test
  void aCubesCornerMovesAsCatmullAndClarkSay() {
    Cage finer = Solids.cube().subdivided();
    assertEquals(26, finer.points().size());
    assertEquals(5.0 / 9, finer.points().get(7).x, 1e-12);
  }

  @Test
  void theLimitIsTheSameFromEveryLevel() {
    assertEquals(0.5, Solids.cube().atLimit().points().get(7).x, 1e-12);
    assertEquals(0.5, Solids.cube().subdivided().subdivided().atLimit().points().get(7).x, 1e-12);
  }

  @Test
  void aBorderStaysPut() {
    Cage face = new Cage(Solids.cube().points(), new int[] {4, 5, 7, 6}).subdivided().atLimit();
    assertEquals(new Vector3d(1), face.points().get(7));
    assertTrue(face.points().contains(new Vector3d(1, 0, 1)));
  }

  @Test
  void refiningFollowsTheCurveAndLeavesNoCracks() {
    SculptMesh fine = Refinement.of(ball(4), p -> 0.15 - 0.1 * p.x());
    assertClosed(fine);
    assertTrue(fine.points().size() > 1000);
    // Points on the flat triangles would sink by up to 0.04.
    fine.points().forEach(p -> assertEquals(1, p.length(), 0.005));
  }

  @Test
  void coarseningKeepsTheSurfaceClosed() {
    SculptMesh mesh = ball(12);
    for (int pass = 0; pass < 10; pass++) {
      mesh = Coarsening.of(mesh, 0.2);
    }
    assertClosed(mesh);
    assertTrue(mesh.points().size() < ball(12).points().size() / 2);
    // Euler's formula for a sphere.
    assertEquals(2, mesh.points().size() - mesh.corners().size() / 6);
    assertEquals(volume(ball(12)), volume(Coarsening.of(ball(12), 0.05)), 1e-12);
  }

  @Test
  void aCutLeavesAClosedSolid() {
    SculptMesh cap = Cut.of(ball(24), p -> p.y() - 0.3, new Vector3d());
    assertClosed(cap);
    assertEquals(Math.PI * 0.7 * 0.7 * (3 - 0.7) / 3, volume(cap), 0.01);
  }

  @Test
  void anIslandOfTheMapIsSealedOff() {
    SculptMesh ball = ball(8);
    List<SculptMesh.Corner> corners = new ArrayList<>(ball.corners());
    // The first sixth is the face toward +X.
    corners.subList(0, corners.size() / 6).replaceAll(c -> new SculptMesh.Corner(c.point(), 0, 0));
    SculptMesh sealed = Pockets.sealed(new SculptMesh(ball.points(), corners));
    assertClosed(sealed);
    assertTrue(sealed.points().stream().allMatch(p -> p.x < 0.71));
  }

  @Test
  void aStrokeRaisesBothSidesAndNothingElse() {
    Stroke stroke = new Stroke(Brush.ROUND, 0.15, 0.1, 1, -0.6, 0, 1.2, 0, 0, 1, 0.6, 0);
    List<Vector3d> points = Stroke.drawAll(List.of(stroke), ball(32)).points();
    assertEquals(1.1, Collections.max(points, Comparator.comparingDouble(p -> p.x)).x, 0.01);
    assertEquals(-1.1, Collections.min(points, Comparator.comparingDouble(p -> p.x)).x, 0.01);
    assertEquals(1, Collections.max(points, Comparator.comparingDouble(p -> p.z)).z, 0.01);
  }
}
