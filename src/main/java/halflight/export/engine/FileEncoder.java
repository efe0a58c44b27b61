package halflight.export.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.image.RampImages;
import halflight.export.model.Attribution;
import halflight.export.model.GlbWriter;
import halflight.io.file.NamedBytes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Turns an exporter's files into the bytes that the user gets. */
public final class FileEncoder {
  private FileEncoder() {}

  public static List<NamedBytes> encode(
      List<ExportFile> files, ExportSubject subject, DoubleConsumer progress) {
    List<NamedBytes> encoded = new ArrayList<>();
    for (ExportFile file : files) {
      encoded.add(new NamedBytes(file.path(), bytes(file, subject, progress)));
    }
    encoded.add(NamedBytes.ofText("CREDITS.md", subject.source(Attribution.SOURCE)));
    return encoded;
  }

  private static byte[] bytes(ExportFile file, ExportSubject subject, DoubleConsumer progress) {
    if (file instanceof ExportFile.Text text) {
      return text.text().getBytes(UTF_8);
    }
    if (file instanceof ExportFile.Image image) {
      return image.bytes();
    }
    if (file instanceof ExportFile.Ramp ramp) {
      return RampImages.png(ramp.strip());
    }
    return GlbWriter.forEngine(subject, progress);
  }
}
