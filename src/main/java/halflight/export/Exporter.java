package halflight.export;

import java.util.List;

/** Writes a Look for one engine. */
public interface Exporter {
  /** As the Export menu shows it. */
  String name();

  /** The files of the zip, with a README. Paths are unique even where case is ignored. */
  List<ExportFile> files(ExportSubject subject);
}
