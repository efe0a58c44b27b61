package halflight.viewer.load;

import halflight.io.file.Bytes;
import halflight.io.hdr.ExrFile;
import halflight.io.image.ImageSize;
import halflight.json.BadInputException;

/** Tells what an image is by its first bytes. A name may lie, and a {@code blob:} URL has none. */
final class ImageHeader {
  private ImageHeader() {}

  /**
   * Whether it is for the panorama's reader rather than for the browser's decoder.
   *
   * @throws BadInputException if it is plainly for neither
   */
  static boolean isPanorama(byte[] file) {
    StringBuilder start = new StringBuilder();
    for (int at = Bytes.textStart(file); at < Math.min(file.length, 1024); at++) {
      start.append((char) (file[at] & 255));
    }
    String text = start.toString().trim();
    if (file.length == 0) {
      throw new BadInputException("the file is empty");
    }
    if (text.startsWith("<")) {
      throw new BadInputException(
          text.contains("<svg") && !text.contains("<html")
              ? "it is an SVG drawing, which has no pixels; save it as a PNG"
              : "it is an HTML page or other markup, not an image");
    }
    ImageSize.checkSize(file, "the image");
    return text.startsWith("#?") || start.toString().startsWith(ExrFile.MAGIC);
  }
}
