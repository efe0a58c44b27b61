package halflight.mesh.read;

import halflight.io.file.Limits;

/** What an OBJ file holds, counted before any memory is taken for it. */
final class ObjCounts {
  int positions;
  int uvs;
  int normals;
  int triangles;
  int maxCorners;

  ObjCounts(byte[] file) {
    Words words = new Words(file);
    while (words.nextLine()) {
      switch (words.keyword()) {
        case Words.V -> positions++;
        case Words.VT -> uvs++;
        case Words.VN -> normals++;
        case Words.F -> countFace(words);
        default -> {}
      }
    }
    Limits.checkVertices(Math.max(positions, Math.max(uvs, normals)));
  }

  private void countFace(Words words) {
    int corners = 0;
    while (words.next()) {
      corners++;
    }
    // Some exporters write an edge as a face. Only at the file's end is it a sign of damage.
    if (corners < 3 && words.fraction() == 1) {
      throw words.refusal("a face has fewer than three corners; the file may be cut short");
    }
    maxCorners = Math.max(maxCorners, corners);
    triangles += Math.max(corners - 2, 0);
    Limits.checkTriangles(triangles);
  }
}
