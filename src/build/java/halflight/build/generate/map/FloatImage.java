package halflight.build.generate.map;

import halflight.build.generate.Curves;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.ImageOutputStream;
import org.w3c.dom.Element;

/** A grey, RGB or RGBA image, with its values as a file holds them. */
public record FloatImage(List<ImageChannel> channels) {
  public static final int ALPHA = 3;

  /** What a map holds, which decides how it is scaled down and stored. */
  public enum Kind {
    COLOR("jpg", 0.88f),
    NORMALS("jpg", 0.93f),
    GREY("jpg", 0.8f),
    /** For the PNG writer, quality 0 is the strongest compression; nothing is lost. */
    EXACT("png", 0),
    /** Six bits a channel, which halves the size of a PNG of leaves with no visible loss. */
    CUTOUT("png", 0);

    private final String extension;
    private final float quality;

    Kind(String extension, float quality) {
      this.extension = extension;
      this.quality = quality;
    }
  }

  public static FloatImage of(int channelCount, IntFunction<ImageChannel> channel) {
    return new FloatImage(IntStream.range(0, channelCount).mapToObj(channel).toList());
  }

  public static FloatImage grey(ImageChannel channel) {
    return new FloatImage(List.of(channel));
  }

  /** The first {@code channelCount} of red, green, blue and alpha. */
  public static FloatImage decode(byte[] file, int channelCount) throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(file));
    int width = image.getWidth();
    int height = image.getHeight();
    // getRGB takes grey for linear light, and would brighten it.
    boolean grey = image.getType() == BufferedImage.TYPE_BYTE_GRAY;
    int[] pixels =
        grey
            ? image.getRaster().getSamples(0, 0, width, height, 0, new int[width * height])
            : image.getRGB(0, 0, width, height, null, 0, width);
    return of(
        channelCount,
        c -> {
          int shift = grey ? 0 : c == ALPHA ? 24 : 16 - 8 * c;
          return ImageChannel.of(
              width, height, (x, y) -> ((pixels[y * width + x] >> shift) & 255) / 255.0);
        });
  }

  public ImageChannel channel(int index) {
    return channels.get(index);
  }

  /** Writes {@code NAME-WIDTH} at this size and at each half of it, down to {@code smallest}. */
  public void save(Path folder, String name, Kind kind, int smallest) throws IOException {
    int width = channel(0).width();
    write(folder.resolve(name + "-" + width + "." + kind.extension), kind);
    if (width > smallest) {
      halved(kind).save(folder, name, kind, smallest);
    }
  }

  /** Colour is averaged in linear light; a gamma of 2 is near enough to sRGB for that. */
  private FloatImage halved(Kind kind) {
    return of(
        channels.size(),
        c ->
            kind == Kind.COLOR
                ? channel(c).map(v -> v * v).halved().map(v -> Math.sqrt(Math.max(0, v)))
                : channel(c).halved());
  }

  private void write(Path file, Kind kind) throws IOException {
    BufferedImage image = toImage(kind == Kind.CUTOUT ? 63 : 255);
    ImageWriter writer = ImageIO.getImageWritersBySuffix(kind.extension).next();
    ImageWriteParam options = writer.getDefaultWriteParam();
    options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    options.setCompressionQuality(kind.quality);
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), options);
    if (kind.extension.equals("jpg")) {
      options.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
      keepFullChroma(metadata);
    }
    try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, metadata), options);
    }
  }

  private static void keepFullChroma(IIOMetadata jpeg) throws IOException {
    String format = jpeg.getNativeMetadataFormatName();
    Element tree = (Element) jpeg.getAsTree(format);
    Element luma = (Element) tree.getElementsByTagName("componentSpec").item(0);
    luma.setAttribute("HsamplingFactor", "1");
    luma.setAttribute("VsamplingFactor", "1");
    jpeg.setFromTree(format, tree);
  }

  private BufferedImage toImage(int steps) {
    int type =
        switch (channels.size()) {
          case 1 -> BufferedImage.TYPE_BYTE_GRAY;
          case 3 -> BufferedImage.TYPE_3BYTE_BGR;
          default -> BufferedImage.TYPE_4BYTE_ABGR;
        };
    BufferedImage image = new BufferedImage(channel(0).width(), channel(0).height(), type);
    WritableRaster raster = image.getRaster();
    for (int c = 0; c < channels.size(); c++) {
      float[] levels =
          channel(c)
              .map(v -> Math.rint(Math.rint(steps * Curves.saturate(v)) * 255 / steps))
              .values();
      raster.setSamples(0, 0, image.getWidth(), image.getHeight(), c, levels);
    }
    return image;
  }
}
