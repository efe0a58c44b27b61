package halflight.io.scan;

import halflight.color.SrgbTables;
import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import halflight.io.file.NamedBytes;
import halflight.io.file.TextCursor;
import halflight.io.format.ModelFormat;
import halflight.io.format.ReadContext;
import halflight.io.format.ReaderPlatform;
import halflight.io.polygon.PolygonMesh;
import halflight.json.BadInputException;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** STL, text and binary. Its normals are of faces and often wrong, so they are made afresh. */
public final class StlFormat implements ModelFormat {
  /** A binary file has 80 bytes of any text, a count, and then its triangles. */
  private static final int HEADER = 84;

  private static final int TRIANGLE = 50;

  @Override
  public List<String> extensions() {
    return List.of("stl");
  }

  @Override
  public boolean resembles(byte[] file) {
    return isText(file) || (file.length > HEADER && statedLength(file) == file.length);
  }

  @Override
  public List<String> references(byte[] model, ReaderPlatform platform) {
    return List.of();
  }

  @Override
  public void read(NamedBytes model, ReadContext context, Consumer<Scene> then) {
    byte[] file = model.bytes();
    boolean isText = isText(file);
    TriangleSoup soup = isText ? readText(file) : readBinary(file, context.platform().asInts(file));
    context.platform().progress(0.6);
    int[] indices = soup.indices.toArray();
    List<Primitive> primitives = new ArrayList<>();
    if (!isText && hasFaceColors(file, indices.length / 3)) {
      primitives.add(colored(soup.positions(), indices, file));
    } else if (indices.length > 0) {
      primitives.add(ScanNormals.primitive(soup.positions(), indices, new LinkedHashMap<>()));
    }
    then.accept(ScanScene.of(primitives, List.of(Map.of()), new double[3], context.warnings()));
  }

  /**
   * A binary file may start with "solid" too, but the top byte of its count is 0, as no text has.
   */
  private static boolean isText(byte[] file) {
    TextCursor text = new TextCursor(file, Bytes.textStart(file));
    text.peek();
    return (Bytes.matches(file, text.at, "solid") || Bytes.matches(file, text.at, "SOLID"))
        && (file.length < HEADER || file[HEADER - 1] != 0);
  }

  private static double statedLength(byte[] file) {
    int count = Bytes.integer(file, HEADER - 4, 4);
    return HEADER + TRIANGLE * (count < 0 ? count + 0x1p32 : count);
  }

  /** {@code words} are the same file in whole integers, which are far quicker to read. */
  private static TriangleSoup readBinary(byte[] file, int[] words) {
    if (file.length < HEADER || statedLength(file) > file.length) {
      throw new BadInputException(
          "it is cut short, or is no STL: it lacks triangles that it states");
    }
    int count = Bytes.integer(file, HEADER - 4, 4);
    Limits.checkTriangles(count);
    TriangleSoup soup = new TriangleSoup(count);
    int[] shifted = new int[9];
    for (int triangle = 0; triangle < count; triangle++) {
      // The corners follow the normal. In every second triangle they lie half a word off.
      int word = (HEADER + TRIANGLE * triangle + 12) >> 2;
      if (triangle % 2 == 0) {
        soup.addTriangle(words, word);
      } else {
        for (int i = 0; i < 9; i++) {
          shifted[i] = (words[word + i] >>> 16) | (words[word + i + 1] << 16);
        }
        soup.addTriangle(shifted, 0);
      }
    }
    return soup;
  }

  /** A file may hold several solids. Lines that say nothing of the shape are passed over. */
  private static TriangleSoup readText(byte[] file) {
    TextCursor text = new TextCursor(file, Bytes.textStart(file));
    TriangleSoup soup = new TriangleSoup(0);
    int[] facet = new int[9];
    int corners = 0;
    boolean hasEnded = false;
    while (text.peek() >= 0) {
      if (text.take("vertex")) {
        for (int axis = 0; axis < 3; axis++) {
          facet[3 * (corners % 3) + axis] = coordinate(text);
        }
        corners++;
        hasEnded = false;
      } else if (text.take("endloop")) {
        if (corners != 3) {
          throw text.refusal("a facet has " + corners + " vertices, not 3");
        }
        soup.addTriangle(facet, 0);
        Limits.checkTriangles(soup.indices.size / 3.0);
        corners = 0;
      } else {
        hasEnded |= text.take("endsolid") || (text.take("end") && text.take("solid"));
        text.skipLine();
      }
    }
    if (!hasEnded || corners != 0) {
      throw new BadInputException("it is cut short: it does not end with endsolid");
    }
    return soup;
  }

  private static int coordinate(TextCursor text) {
    double value = text.number();
    if (Double.isNaN(value)) {
      throw text.refusal("a vertex position is not a number");
    }
    return Float.floatToRawIntBits((float) value);
  }

  /** Most exporters fill a triangle's last two bytes with one value, which means nothing. */
  private static boolean hasFaceColors(byte[] file, int count) {
    int all = -1;
    int any = 0;
    for (int triangle = 0; triangle < count; triangle++) {
      int bits = Bytes.integer(file, HEADER + TRIANGLE * triangle + 48, 2);
      all &= bits;
      any |= bits;
    }
    return count > 0 && any != all && (isMaterialise(file) || any >= 0x8000);
  }

  private static boolean isMaterialise(byte[] file) {
    return Bytes.text(file, 0, HEADER - 4).contains("COLOR=");
  }

  /**
   * Five bits to a channel. Materialise has red lowest and clears the top bit for a face with a
   * colour; VisCAM has blue lowest and sets it.
   */
  private static Primitive colored(float[] positions, int[] indices, byte[] file) {
    boolean isMaterialise = isMaterialise(file);
    int[] ends = new int[indices.length / 3];
    float[] colors = new float[indices.length];
    for (int i = 0; i < indices.length; i++) {
      int bits = Bytes.integer(file, HEADER + TRIANGLE * (i / 3) + 48, 2);
      int channel = (bits >> (5 * (isMaterialise ? i % 3 : 2 - i % 3))) & 31;
      colors[i] = (bits < 0x8000) == isMaterialise ? SrgbTables.decode(channel * 255 / 31) : 1;
      ends[i / 3] = i + 1;
    }
    PolygonMesh mesh = new PolygonMesh(positions, indices, ends);
    mesh.makeNormals(face -> 0, PolygonMesh.CREASE);
    mesh.put(Primitive.COLOR + 0, colors, 3, mesh.polygonOfEachCorner());
    PolygonMesh.Piece piece = mesh.split(face -> 0, 1).get(0);
    return new Primitive(piece.attributes(), piece.indices(), 0, List.of());
  }
}
