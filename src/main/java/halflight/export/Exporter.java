package halflight.export;

import java.util.List;

/** Writes a Look for one engine. */
public interface Exporter {
  /** As the Export menu shows it. */
  String name();

  /** All that the user gets, with a README. No two paths are alike, whatever their case. */
  List<ExportFile> files(ExportSubject subject);
}
