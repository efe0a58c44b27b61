package halflight.export.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import halflight.export.ExportFile;
import halflight.export.Subject;
import halflight.file.NamedBytes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Turns an exporter's files into the bytes that the user gets. */
public final class Encoder {
  private Encoder() {}

  public static List<NamedBytes> encode(
      List<ExportFile> files, Subject subject, DoubleConsumer progress) {
    List<NamedBytes> encoded = new ArrayList<>();
    for (ExportFile file : files) {
      encoded.add(new NamedBytes(file.path(), bytes(file, subject, progress)));
    }
    encoded.add(NamedBytes.ofText("CREDITS.md", subject.source(Attribution.SOURCE)));
    return encoded;
  }

  private static byte[] bytes(ExportFile file, Subject subject, DoubleConsumer progress) {
    if (file instanceof ExportFile.Text text) {
      return text.text().getBytes(UTF_8);
    }
    if (file instanceof ExportFile.Image image) {
      return image.bytes();
    }
    if (file instanceof ExportFile.RampStrip ramp) {
      return Ramps.png(ramp.strip());
    }
    return Glb.bare(subject, progress);
  }
}
