package halflight.io.image;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The PNG reader, against what the JDK writes and reads. */
class PngTest {
  @ParameterizedTest
  @CsvSource({"1, 16", "2, 8", "2, 16", "3, 16", "4, 8", "4, 16"})
  void itReadsEverySampleInEitherOrder(int channels, int bits) throws IOException {
    for (int width : new int[] {1, 3, 21}) {
      BufferedImage image = noise(width, 13, channels, bits);
      assertReads(image, write(image, false), 0);
      assertReads(image, write(image, true), 0);
    }
  }

  /** The JDK's writer uses no filter, so its rows are read again as if each had one. */
  @ParameterizedTest
  @CsvSource({"1", "2", "3", "4"})
  void itUndoesEachFilterAsTheJdkDoes(int filter) throws IOException {
    byte[] file = write(noise(9, 7, 4, 16), false);
    Png png = inflated(file, filter);
    ByteArrayOutputStream refiltered = new ByteArrayOutputStream();
    refiltered.write(file, 0, 33);
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    try (var out = new DeflaterOutputStream(data)) {
      out.write(png.rows);
    }
    // The JDK checks no sums.
    try (var out = new DataOutputStream(refiltered)) {
      out.writeInt(data.size());
      out.writeBytes("IDAT");
      data.writeTo(out);
      out.writeInt(0);
      out.write(file, file.length - 12, 12);
    }
    assertReads(ImageIO.read(new ByteArrayInputStream(refiltered.toByteArray())), file, filter);
  }

  @Test
  void anUnknownFilterIsDamage() throws IOException {
    assertNull(inflated(write(noise(2, 2, 4, 8), false), 5).pixels());
  }

  @Test
  void whatABrowserReadsWholeIsLeftToIt() throws IOException {
    byte[] opaque = write(noise(2, 2, 3, 8), false);
    assertNull(Png.open(opaque));
    assertFalse(Png.mayHaveAlpha(opaque));
    assertTrue(Png.mayHaveAlpha(write(noise(2, 2, 2, 8), false)));
  }

  private static void assertReads(BufferedImage image, byte[] file, int filter) throws IOException {
    int channels = image.getRaster().getNumBands();
    int most = (1 << image.getSampleModel().getSampleSize(0)) - 1;
    byte[] rgba = inflated(file, filter).pixels().rgba();
    for (int channel = 0; channel < 4; channel++) {
      float[] inverse = inflated(file, filter).heights(channel, true).values();
      int band = channels > 2 ? channel : channel / 3;
      for (int i = 0; i < inverse.length; i++) {
        int x = i % image.getWidth();
        int y = i / image.getWidth();
        double value = band < channels ? image.getRaster().getSample(x, y, band) / (1.0 * most) : 1;
        assertEquals(1 - value, inverse[i], 1e-6);
        assertEquals(255 * value, rgba[4 * i + channel] & 255, most == 255 ? 1e-9 : 1);
      }
    }
  }

  /** A filter other than 0 replaces each row's own. */
  private static Png inflated(byte[] file, int filter) throws IOException {
    Png png = Png.open(file);
    try (var in = new InflaterInputStream(new ByteArrayInputStream(png.packed))) {
      assertEquals(png.rows.length, in.readNBytes(png.rows, 0, png.rows.length));
      assertEquals(-1, in.read());
    }
    for (int y = 0; filter > 0 && y < png.height; y++) {
      png.rows[y * png.rows.length / png.height] = (byte) filter;
    }
    return png;
  }

  private static BufferedImage noise(int width, int height, int channels, int bits) {
    boolean hasAlpha = channels % 2 == 0;
    ColorModel model =
        new ComponentColorModel(
            ColorSpace.getInstance(channels > 2 ? ColorSpace.CS_sRGB : ColorSpace.CS_GRAY),
            hasAlpha,
            false,
            hasAlpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
            bits == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
    WritableRaster raster = model.createCompatibleWritableRaster(width, height);
    int[] samples = new Random(1).ints((long) width * height * channels, 0, 1 << bits).toArray();
    raster.setPixels(0, 0, width, height, samples);
    return new BufferedImage(model, raster, false, null);
  }

  private static byte[] write(BufferedImage image, boolean isInterlaced) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    ImageWriteParam how = writer.getDefaultWriteParam();
    how.setProgressiveMode(
        isInterlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), how);
    }
    return file.toByteArray();
  }
}
