package halflight.export.engine.godot;

import halflight.color.Srgb;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.image.PngWriter;
import halflight.export.text.TemplateFields;
import halflight.look.Look;
import halflight.look.param.Values;
import halflight.shading.reference.TonemapGlsl;
import halflight.shading.reference.Vec3;
import java.util.List;

/**
 * The Look's tone map as an Environment's colour correction, since Godot has no Khronos Neutral.
 * Godot looks such a table up after its own tone map, in sRGB. So the demo uses Reinhard's, which
 * loses nothing below its white, and the table undoes it.
 */
final class ToneTable {
  static final String PATH = "tone-map.png";
  static final double WHITE = 16;
  static final int SIDE = 64;

  private ToneTable() {}

  static List<ExportFile> files(ExportSubject subject) {
    // Godot applies the exposure first.
    Values display = subject.look().with("display.exposure", 0.0).get(Look.DISPLAY);
    TemplateFields fields = new TemplateFields().put("slices", SIDE);
    return List.of(
        new ExportFile.Image(PATH, PngWriter.write(SIDE, SIDE * SIDE, texels(display))),
        subject.file(PATH + ".import", "godot/table.import", fields));
  }

  /** Red changes fastest, and blue slowest. */
  private static byte[] texels(Values display) {
    double[] light = new double[SIDE];
    for (int i = 0; i < SIDE; i++) {
      // Godot reads the table at the colour itself, so black falls short of the first texel's
      // centre.
      light[i] = i == 0 ? 0 : beforeReinhard(Srgb.decode((i + 0.5) / SIDE));
    }
    byte[] texels = new byte[3 * SIDE * SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
      Vec3 color = new Vec3(light[i % SIDE], light[i / SIDE % SIDE], light[i / SIDE / SIDE]);
      Vec3 shown = TonemapGlsl.toneMapped(color, display);
      texels[3 * i] = PngWriter.level(Srgb.encode(shown.x()));
      texels[3 * i + 1] = PngWriter.level(Srgb.encode(shown.y()));
      texels[3 * i + 2] = PngWriter.level(Srgb.encode(shown.z()));
    }
    return texels;
  }

  /** Solves y = x (1 + x / white²) / (1 + x). */
  private static double beforeReinhard(double y) {
    return 2 * y / (1 - y + Math.sqrt((1 - y) * (1 - y) + 4 * y / (WHITE * WHITE)));
  }
}
