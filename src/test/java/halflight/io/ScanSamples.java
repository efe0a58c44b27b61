package halflight.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import halflight.io.file.NamedBytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** PLY and STL files for tests. */
public final class ScanSamples {
  private ScanSamples() {}

  /** In {@code header}, a semicolon ends a line. {@code types} has a letter for each value. */
  public static NamedBytes ply(String format, String header, String types, double... values) {
    boolean isText = format.equals("ascii");
    ByteBuffer out = ByteBuffer.allocate(1000 + (isText ? 26 : 8) * values.length);
    out.order(format.contains("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    out.put(
        ("ply;format " + format + " 1.0;" + header + ";end_header;")
            .replace(';', '\n')
            .getBytes(UTF_8));
    for (int i = 0; i < values.length; i++) {
      switch (isText ? 't' : types.charAt(i)) {
        case 't' ->
            out.put(((i == 0 ? "" : " ") + values[i]).replaceAll("\\.0$", "").getBytes(UTF_8));
        case 'b' -> out.put((byte) (int) values[i]);
        case 's' -> out.putShort((short) (int) values[i]);
        case 'i' -> out.putInt((int) values[i]);
        case 'f' -> out.putFloat((float) values[i]);
        default -> out.putDouble(values[i]);
      }
    }
    return new NamedBytes("a.ply", Arrays.copyOf(out.array(), out.position()));
  }

  /** Nine coordinates to a triangle. */
  public static NamedBytes binaryStl(String header, float... corners) {
    ByteBuffer out =
        ByteBuffer.allocate(84 + corners.length / 9 * 50).order(ByteOrder.LITTLE_ENDIAN);
    out.put("%-80s".formatted(header).getBytes(UTF_8)).putInt(corners.length / 9);
    for (int i = 0; i < corners.length; i++) {
      out.putFloat(84 + i / 9 * 50 + 12 + i % 9 * 4, corners[i]);
    }
    return new NamedBytes("a.stl", out.array());
  }

  static NamedBytes textStl(float... corners) {
    StringBuilder text = new StringBuilder("solid a vertex\r\n");
    for (int i = 0; i < corners.length; i++) {
      text.append(i % 9 == 0 ? "facet normal 0 0 0\r\n\touter loop" : "");
      text.append(i % 3 == 0 ? "\r\n\t\tvertex " : " ").append("%+e".formatted(corners[i]));
      text.append(i % 9 == 8 ? "\r\n\tendloop\r\nendfacet\r\n" : "");
    }
    return NamedBytes.ofText("a.stl", text + "endsolid");
  }
}
