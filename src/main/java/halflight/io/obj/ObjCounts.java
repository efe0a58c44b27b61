package halflight.io.obj;

import halflight.io.file.Limits;

/** What an OBJ file holds, counted before any memory is taken for it. */
final class ObjCounts {
  int positions;
  int uvs;
  int normals;
  int triangles;
  int maxCorners;

  ObjCounts(byte[] file) {
    ObjTokenizer words = new ObjTokenizer(file);
    while (words.nextLine()) {
      switch (words.keyword()) {
        case ObjTokenizer.V -> positions++;
        case ObjTokenizer.VT -> uvs++;
        case ObjTokenizer.VN -> normals++;
        case ObjTokenizer.F -> countFace(words);
        default -> {}
      }
    }
    Limits.checkVertices(Math.max(positions, Math.max(uvs, normals)));
  }

  private void countFace(ObjTokenizer words) {
    int corners = words.countWords();
    // Some exporters write an edge as a face. Only at the file's end is it a sign of damage.
    if (corners < 3 && words.fraction() == 1) {
      throw words.refusal("a face has fewer than three corners; the file may be cut short");
    }
    maxCorners = Math.max(maxCorners, corners);
    triangles += Math.max(corners - 2, 0);
    Limits.checkTriangles(triangles);
  }
}
