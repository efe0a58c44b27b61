package halflight.io.hdr;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** Radiance's RGBE picture, flat or in either of its run-length codings. */
public final class RadianceFile {
  private final byte[] file;
  private int at;
  private int width;
  private int height;
  private boolean isBottomUp;
  private boolean isMirrored;

  private RadianceFile(byte[] file) {
    this.file = file;
    at = Bytes.textStart(file);
  }

  /**
   * A larger picture is averaged down.
   *
   * @throws BadInputException naming the cause
   */
  public static Panorama read(byte[] file, int mostWidth, int mostHeight) {
    RadianceFile reader = new RadianceFile(file);
    reader.readHeader();
    reader.readSize();
    return reader.readPixels(new Downsampler(reader.width, reader.height, mostWidth, mostHeight));
  }

  private void readHeader() {
    if (file.length == 0) {
      throw new BadInputException("the file is empty");
    }
    if (next() != '#' || next() != '?') {
      throw new BadInputException("it does not start as a Radiance .hdr file does");
    }
    line();
    for (List<String> words = line(); !words.isEmpty(); words = line()) {
      if (words.get(0).equals("FORMAT") && !words.contains("32-bit_rle_rgbe")) {
        throw new BadInputException("its FORMAT is not 32-bit_rle_rgbe; save it as RGB");
      }
    }
  }

  private void readSize() {
    List<String> words = line();
    if (words.size() != 4 || !words.get(0).endsWith("Y") || !words.get(2).endsWith("X")) {
      throw new BadInputException("expected a size such as \"-Y 512 +X 1024\" after its header");
    }
    isBottomUp = words.get(0).startsWith("+");
    isMirrored = words.get(2).startsWith("-");
    height = side(words.get(1));
    width = side(words.get(3));
  }

  private static int side(String digits) {
    double side = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = "0123456789".indexOf(digits.charAt(i));
      side = digit < 0 ? Double.NaN : 10 * side + digit;
    }
    if (Double.isNaN(side) || side == 0) {
      throw new BadInputException("its width and height must be whole numbers above 0");
    }
    Limits.checkImageSide(side, "the image");
    return (int) side;
  }

  private Panorama readPixels(Downsampler out) {
    byte[] row = new byte[4 * width];
    double[] steps = new double[256];
    for (int exponent = 1; exponent < steps.length; exponent++) {
      steps[exponent] = Math.pow(2, exponent - 136);
    }
    for (int y = 0; y < height; y++) {
      readRow(row);
      for (int x = 0; x < width; x++) {
        double step = steps[row[4 * x + 3] & 255];
        out.add(
            isMirrored ? width - 1 - x : x,
            isBottomUp ? height - 1 - y : y,
            (row[4 * x] & 255) * step,
            (row[4 * x + 1] & 255) * step,
            (row[4 * x + 2] & 255) * step);
      }
    }
    return out.finish();
  }

  private void readRow(byte[] row) {
    boolean isInPlanes =
        width >= 8
            && at + 4 <= file.length
            && Bytes.integer(file, at, 2) == 0x0202
            && file[at + 2] >= 0;
    if (isInPlanes) {
      at += 2;
      if ((next() << 8 | next()) != width) {
        throw damaged();
      }
      for (int channel = 0; channel < 4; channel++) {
        readPlane(row, channel);
      }
    } else {
      readWholePixels(row);
    }
  }

  /** A count above 128 repeats one byte; any other is followed by that many bytes. */
  private void readPlane(byte[] row, int channel) {
    for (int x = 0; x < width; ) {
      int code = next();
      int end = x + (code > 128 ? code - 128 : code);
      if (end == x || end > width) {
        throw damaged();
      }
      int repeated = code > 128 ? next() : -1;
      for (; x < end; x++) {
        row[4 * x + channel] = (byte) (repeated < 0 ? next() : repeated);
      }
    }
  }

  /** The pixel (1, 1, 1, n) repeats the last; each such in a row counts 256 times as much. */
  private void readWholePixels(byte[] row) {
    double weight = 1;
    for (int x = 0; x < width; ) {
      for (int channel = 0; channel < 4; channel++) {
        row[4 * x + channel] = (byte) next();
      }
      if (x > 0 && row[4 * x] == 1 && row[4 * x + 1] == 1 && row[4 * x + 2] == 1) {
        double end = x + weight * (row[4 * x + 3] & 255);
        if (end > width || weight > width) {
          throw damaged();
        }
        for (; x < end; x++) {
          System.arraycopy(row, 4 * x - 4, row, 4 * x, 4);
        }
        weight *= 256;
      } else {
        x++;
        weight = 1;
      }
    }
  }

  /** The words of the next line, of which only the start matters. */
  private List<String> line() {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    for (int letter = 0; letter != '\n'; ) {
      letter = next();
      if (letter > ' ' && letter != '=') {
        word.append(word.length() < 80 ? "" + (char) letter : "");
      } else if (word.length() > 0 && words.size() < 8) {
        words.add(word.toString());
        word.setLength(0);
      }
    }
    return words;
  }

  private int next() {
    if (at >= file.length) {
      throw new BadInputException("the file is cut short");
    }
    return file[at++] & 255;
  }

  private static BadInputException damaged() {
    return new BadInputException("the file is damaged: a row's runs do not add up to its width");
  }
}
