package halflight.e2e.studio;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.options.AriaRole;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Image;
import halflight.e2e.support.Slow;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The guide's three jobs, done with the values that the guide itself gives. */
@Slow
class StudioGuideIT {
  private record Result(Image before, Image after) {}

  @RegisterExtension final Tab tab = new Tab(StudioPage.small());

  @Test
  void skinGetsDarker() throws IOException {
    Result skin = follow("A darker skin tone");
    assertTrue(
        area(skin.after, 0.4, 0.2, 0.6, 0.4).mean(Image.RED)
            < 0.7 * area(skin.before, 0.4, 0.2, 0.6, 0.4).mean(Image.RED));
  }

  @Test
  void leavesTurnOrangeAndTheGrassStaysGreen() throws IOException {
    Result tree = follow("An autumn tree");
    Image crown = area(tree.after, 0.35, 0.3, 0.65, 0.55);
    assertTrue(crown.mean(Image.RED) > 1.4 * crown.mean(Image.GREEN));
    new Comparison("grass", area(tree.before, 0, 0.85, 1, 1), area(tree.after, 0, 0.85, 1, 1))
        .assertAlike(2, 0.99);
  }

  @Test
  void planetIsRedAndItsNightSideHasNoLights() throws IOException {
    Result planet = follow("A red planet");
    Image day = area(planet.after, 0.2, 0.35, 0.5, 0.65);
    assertTrue(day.mean(Image.RED) > 1.7 * day.mean(Image.GREEN));
    assertTrue(brightestAtNight(planet.before) > 2 * brightestAtNight(planet.after));
  }

  private Result follow(String job) throws IOException {
    String guide = Files.readString(Path.of("docs", "guide.md"));
    Matcher row = Pattern.compile("\\| " + job + " \\| (\\w+) \\| (.*) \\|").matcher(guide);
    assertTrue(row.find(), job);
    tab.serve("presets/jade.look.json", StudioPage.BALL);
    StudioPage studio = new StudioPage(tab.page()).visit("index.html?preset=jade");
    // In software, the view after each setting and a tree's shadow would take most of the time.
    studio.view().eval("void (el.hidden = true)");
    studio.view().eval("el.preset = '" + row.group(1).toLowerCase(Locale.ROOT) + "'");
    studio.view().ready().set("lights.0.shadow", false);
    Image before = studio.view().picture(200);
    Matcher setting = Pattern.compile("\\*\\*(.+?)\\*\\* `(.+?)`").matcher(row.group(2));
    while (setting.find()) {
      studio.role(AriaRole.SEARCHBOX, "Search settings").fill(setting.group(1));
      // The material's fields come first, before a light's of the same name.
      studio.box(setting.group(1)).first().fill(setting.group(2));
      studio.press("Enter");
    }
    return new Result(before, studio.view().picture(200));
  }

  private static int brightestAtNight(Image planet) {
    return area(planet, 0.72, 0.27, 0.82, 0.7).levels(Image.GREEN).max().orElseThrow();
  }

  /** By shares of a square picture's side. */
  private static Image area(Image image, double left, double top, double right, double bottom) {
    int side = image.width();
    return image.crop(
        (int) (left * side),
        (int) (top * side),
        (int) ((right - left) * side),
        (int) ((bottom - top) * side));
  }
}
