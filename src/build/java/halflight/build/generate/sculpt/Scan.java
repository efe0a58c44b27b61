package halflight.build.generate.sculpt;

import java.util.ArrayList;
import java.util.List;

/**
 * A closed surface of quads with its UVs.
 *
 * @param uvs the same faces in the map's plane, parted along its seams
 */
public record Scan(Cage shape, Cage uvs) {
  private static final int[] TWO_TRIANGLES = {0, 1, 2, 0, 2, 3};

  /** Smoothed and solid, with the middle of the face at x = 0. */
  SculptMesh inCentimetres() {
    return Pockets.sealed(smoothed()).warped(p -> p.mul(100).add(0.4, 0, 0));
  }

  /** Subdivided once, on the limit surface. */
  SculptMesh smoothed() {
    Cage fineShape = shape.subdivided().atLimit();
    Cage fineUvs = uvs.subdivided().atLimit();
    List<SculptMesh.Corner> corners = new ArrayList<>();
    for (int quad = 0; quad < fineShape.quads().length; quad += 4) {
      for (int k : TWO_TRIANGLES) {
        var uv = fineUvs.points().get(fineUvs.quads()[quad + k]);
        corners.add(new SculptMesh.Corner(fineShape.quads()[quad + k], uv.x, uv.y));
      }
    }
    return new SculptMesh(fineShape.points(), corners);
  }
}
