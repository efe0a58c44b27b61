package halflight.e2e.render;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import halflight.docs.Manual;
import halflight.e2e.support.Tab;
import halflight.look.technique.Layer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Rewrites the generated tables and pictures of the docs, and the presets' thumbnails. It checks
 * nothing and is no part of {@code mvn verify}. It is written as a test only to use the browser
 * harness, and {@code mvn -Pdocs} runs it.
 */
final class RedrawDocs {
  private static final Map<String, String> PRESET_OF_TECHNIQUE =
      Map.of("skin", "skin", "alien", "alien", "translucent", "foliage", "planet", "earth");
  private static final Map<String, String> PRESET_OF_LAYER =
      Map.of("rings", "gas-giant", "scattering", "wax");
  private static final List<String> COVER = List.of("skin", "alien", "foliage", "lantern", "earth");

  private static final List<String> WORLDS =
      List.of("ocean-world", "desert-world", "ice-world", "lava-world", "moon", "gas-giant");

  /** Faint layers are brightened by this many stops, or their pictures would be black. */
  private static final Map<String, Integer> LIFTED =
      Map.of("bounce", 3, "reflection", 3, "ambient", 2, "flat", 2, "specular", 1, "glint", 1);

  /** Draws each preset at twice the size, side by side, and gives a JPEG's base 64. */
  private static final String DRAW =
      """
      async (el, [presets, width, height, layer, stops]) => {
        const sheet = Object.assign(document.createElement('canvas'), {width: width * presets.length, height});
        for (const [i, preset] of presets.entries()) {
          el.preset = preset;
          await el.ready;
          el.set('display.layer', layer);
          el.set('display.exposure', el.look.display.exposure + stops);
          if (layer === 'ambient' && !el.look.display.ambient) el.set('display.ambient', 0.25);
          const picture = await createImageBitmap(await el.toBlob({width: 2 * width, height: 2 * height}));
          sheet.getContext('2d').drawImage(picture, i * width, 0, width, height);
        }
        return sheet.toDataURL('image/jpeg', 0.9).split(',')[1];
      }""";

  @RegisterExtension final Tab tab = new Tab();

  @Test
  void tables() throws IOException {
    for (Path page : Manual.pages()) {
      Files.writeString(page, Manual.regenerate(page));
    }
  }

  @Test
  void pictures() throws IOException {
    tab.openElement("hidden");
    draw(Manual.FOLDER.resolve("pictures/cover.jpg"), COVER, 360, 420, Layer.FINAL);
    draw(Manual.FOLDER.resolve("pictures/worlds.jpg"), WORLDS, 260, 260, Layer.FINAL);
    for (var technique : PRESET_OF_TECHNIQUE.entrySet()) {
      for (String layer : Manual.layers(technique.getKey())) {
        Path file = Manual.FOLDER.resolve(Manual.picture(technique.getKey(), layer));
        String preset = PRESET_OF_LAYER.getOrDefault(layer, technique.getValue());
        draw(file, List.of(preset), 240, 240, layer);
      }
    }
    for (String preset : PresetsIT.presets().toList()) {
      draw(Path.of("webapp/presets", preset + ".jpg"), List.of(preset), 192, 192, Layer.FINAL);
    }
  }

  @Test
  void studio() {
    Page page = tab.page();
    page.setViewportSize(1440, 860);
    page.emulateMedia(
        new Page.EmulateMediaOptions()
            .setColorScheme(ColorScheme.DARK)
            .setReducedMotion(ReducedMotion.REDUCE));
    tab.openStudio("");
    page.waitForFunction(
        "[...document.querySelectorAll('#rail img')].slice(0, 8).filter(i => i.naturalWidth).length === 8");
    // The still, in place of the moving frame.
    page.evaluate(
        "document.querySelector('half-light').toBitmap({samples: 32, stay: true}).then(() => {})");
    page.screenshot(
        new Page.ScreenshotOptions()
            .setPath(Manual.FOLDER.resolve("pictures/studio.jpg"))
            .setQuality(88));
  }

  private void draw(Path file, List<String> presets, int width, int height, String layer)
      throws IOException {
    List<Object> job = List.of(presets, width, height, layer, LIFTED.getOrDefault(layer, 0));
    String jpeg = (String) tab.element().locator().evaluate(DRAW, job);
    Files.createDirectories(file.getParent());
    Files.write(file, Base64.getDecoder().decode(jpeg));
  }
}
