package halflight.io.obj;

import halflight.scene.geometry.Triangulator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** The statements of an OBJ file, as flat arrays. */
final class ObjFile {
  /** The faces of one object or group that have one material. */
  record Piece(String object, String material) {}

  private static final int LINES_A_REPORT = 1 << 16;

  /** Some exporters make a group of every face. Past this many pieces, names are dropped. */
  private static final int MAX_NAMED_PIECES = 10_000;

  /** The first vertex. Positions are relative to it, so that floats suffice for a far-off scan. */
  final double[] origin = new double[3];

  final float[] positions;

  /** With v from the top, as a scene has it. */
  final float[] uvs;

  final float[] normals;

  /** Three for each position, as the file has them and negative where it has none; or empty. */
  float[] colors = new float[0];

  /** For each corner of each triangle: the number of its position. */
  final int[] cornerPositions;

  /** The same for UVs and for normals, with −1 for none; empty if the file has none at all. */
  final int[] cornerUvs;

  final int[] cornerNormals;

  /** For each triangle: its smoothing group; 0 if the file says nothing, negative if it is flat. */
  final int[] groups;

  /** For each triangle: its place in {@link #pieces}. */
  final int[] trianglePieces;

  final List<Piece> pieces = new ArrayList<>();
  final List<String> libraries = new ArrayList<>();
  boolean hasGroups;
  boolean hasLines;

  private final ObjTokenizer words;
  private final Triangulator triangulator;

  /** A face as it is written: for each corner, the indices of its position, UV and normal. */
  private final int[] face;

  private final Map<Piece, Integer> pieceNumbers = new HashMap<>();
  private int positionCount;
  private int uvCount;
  private int normalCount;
  private int triangle;
  private int group;
  private String material = "";
  private String object = "";

  /** The number of the piece that faces go to; −1 if it has to be looked up. */
  private int piece = -1;

  ObjFile(byte[] file, DoubleConsumer progress) {
    ObjCounts counts = new ObjCounts(file);
    positions = new float[counts.positions * 3];
    uvs = new float[counts.uvs * 2];
    normals = new float[counts.normals * 3];
    cornerPositions = new int[counts.triangles * 3];
    cornerUvs = new int[counts.uvs > 0 ? cornerPositions.length : 0];
    cornerNormals = new int[counts.normals > 0 ? cornerPositions.length : 0];
    groups = new int[counts.triangles];
    trianglePieces = new int[counts.triangles];
    face = new int[counts.maxCorners * 3];
    triangulator = new Triangulator(positions, face);
    words = new ObjTokenizer(file);
    for (int line = 0; words.nextLine(); line++) {
      if (line % LINES_A_REPORT == 0) {
        progress.accept(words.fraction());
      }
      switch (words.keyword()) {
        case ObjTokenizer.V -> readVertex();
        case ObjTokenizer.F -> readFace();
        case ObjTokenizer.VT -> readNumbers(uvs, 2 * uvCount++, 2);
        case ObjTokenizer.VN -> readNumbers(normals, 3 * normalCount++, 3);
        default -> readStatement();
      }
    }
    for (int i = 1; i < uvs.length; i += 2) {
      uvs[i] = 1 - uvs[i];
    }
  }

  private void readNumbers(float[] out, int at, int count) {
    for (int i = 0; i < count; i++) {
      out[at + i] = (float) words.nextNumber(0);
    }
  }

  private void readStatement() {
    if (words.is("s")) {
      double number = !words.next() ? 0 : words.is("on") ? 1 : words.number();
      group = number >= 1 ? (int) Math.min(number, Integer.MAX_VALUE) : -1;
      hasGroups |= group > 0;
    } else if (words.is("usemtl")) {
      material = words.rest();
      piece = -1;
    } else if (words.is("o") || words.is("g")) {
      object = words.rest();
      piece = -1;
    } else if (words.is("mtllib")) {
      libraries.addAll(MtlLibrary.libraryNames(words));
    } else if (words.word().indexOf('\u00a0') >= 0) {
      // Text copied from a web page has them, and the line would pass for one of an unknown kind.
      throw words.refusal("it has a no-break space where a plain one belongs");
    } else {
      hasLines |= words.is("l") || words.is("p") || words.is("curv") || words.is("surf");
    }
  }

  private void readVertex() {
    int at = 3 * positionCount++;
    for (int axis = 0; axis < 3; axis++) {
      double coordinate = words.nextNumber(Double.NaN);
      if (!(Math.abs(coordinate) < Float.MAX_VALUE)) {
        throw words.refusal("a vertex position is NaN, infinite or cut short");
      }
      if (at == 0) {
        origin[axis] = coordinate;
      }
      positions[at + axis] = (float) (coordinate - origin[axis]);
    }
    // A lone fourth number is a weight, which only curves use.
    double red = words.nextNumber(-1);
    double green = red < 0 ? -1 : words.nextNumber(-1);
    double blue = green < 0 ? -1 : words.nextNumber(-1);
    if (blue >= 0) {
      if (colors.length == 0) {
        colors = new float[positions.length];
        Arrays.fill(colors, -1);
      }
      colors[at] = (float) red;
      colors[at + 1] = (float) green;
      colors[at + 2] = (float) blue;
    }
  }

  private void readFace() {
    int count = 0;
    for (int at = 0; at < face.length && words.nextCorner(face, at); at += 3, count++) {
      face[at] = resolve(face[at], positionCount, positions.length / 3);
      // Some exporters number UVs and normals that they were told not to write; those are absent.
      face[at + 1] =
          face[at + 1] == 0 || uvs.length == 0
              ? -1
              : resolve(face[at + 1], uvCount, uvs.length / 2);
      face[at + 2] =
          face[at + 2] == 0 || normals.length == 0
              ? -1
              : resolve(face[at + 2], normalCount, normals.length / 3);
    }
    if (count < 3) {
      hasLines = true;
      return;
    }
    if (piece < 0) {
      piece = numberOf(new Piece(pieces.size() < MAX_NAMED_PIECES ? object : "", material));
    }
    addTriangles(triangulator.triangulate(count), count - 2);
  }

  private void addTriangles(int[] corners, int count) {
    for (int i = 0, to = 3 * triangle; i < 3 * count; i++, to++) {
      cornerPositions[to] = face[3 * corners[i]];
      if (cornerUvs.length > 0) {
        cornerUvs[to] = face[3 * corners[i] + 1];
      }
      if (cornerNormals.length > 0) {
        cornerNormals[to] = face[3 * corners[i] + 2];
      }
    }
    int faceGroup = group < 0 ? ~triangle : group;
    for (int i = 0; i < count; i++) {
      groups[triangle] = faceGroup;
      trianglePieces[triangle++] = piece;
    }
  }

  private int resolve(int written, int soFar, int total) {
    int index = written < 0 ? soFar + written : written - 1;
    if (index < 0 || index >= total) {
      throw words.refusal("an index is out of range");
    }
    return index;
  }

  private int numberOf(Piece wanted) {
    int number = pieceNumbers.computeIfAbsent(wanted, absent -> pieces.size());
    if (number == pieces.size()) {
      pieces.add(wanted);
    }
    return number;
  }
}
