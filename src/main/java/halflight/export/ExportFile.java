package halflight.export;

import halflight.export.image.RampStrip;

/** One file of an export. The mesh and the ramps are encoded later, as the zip is made. */
public sealed interface ExportFile {
  /** Relative, with forward slashes, and safe on any file system. */
  String path();

  /** To be written as UTF-8. */
  record Text(String path, String text) implements ExportFile {}

  record Image(String path, byte[] bytes) implements ExportFile {}

  /** The subject's model as a GLB in the layout of {@code exports/layout.md}. */
  record BakedMesh(String path) implements ExportFile {}

  /** An sRGB PNG of the strip, divided by its scale. */
  record Ramp(String path, RampStrip strip) implements ExportFile {}
}
