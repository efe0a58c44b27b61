package halflight.e2e.element;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Route;
import halflight.build.JvmJson;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Loads every row of a folder's {@code expected.tsv} (file, triangles or "refuse", then the size if
 * it is known), and draws {@code target/contact-sheet.png}. It is no part of {@code mvn verify}.
 */
final class SampleModels {
  @RegisterExtension final Tab tab = new Tab();

  private static final Path FOLDER = Path.of(System.getProperty("models", "../shared/models"));

  /** The table has six digits, and compression moves vertices a little. */
  private static final double TOLERANCE = 1e-3;

  private static final String LOOK =
      """
      {'technique': '%s', 'camera': {'azimuth': 25, 'elevation': 20, 'distance': 4},
       'lights': [{'azimuth': 50, 'elevation': 40, 'intensity': 1}], 'display': {'ambient': 1}}"""
          .formatted(System.getProperty("technique", "plain"));

  private static final String LOAD =
      """
      async (el, [path, cell, cells]) => {
        const side = 200, columns = 10;
        window.sheet ??= new OffscreenCanvas(side * columns, side * Math.ceil(cells / columns))
          .getContext('2d');
        const x = side * (cell % columns), y = side * Math.floor(cell / columns);
        const url = 'samples/' + path.split('/').map(encodeURIComponent).join('/');
        const result = await el.loadModel(url).catch(error => ({refusal: error.message}));
        sheet.fillStyle = result.refusal ? '#600' : '#456';
        sheet.fillRect(x, y, side, side);
        if (!result.refusal) {
          sheet.drawImage(await createImageBitmap(await el.toBlob({width: side, height: side})), x, y);
        }
        sheet.fillStyle = '#fff';
        sheet.fillText(path.split('/').slice(-2).join('/').slice(-38), x + 3, y + side - 4, side - 6);
        return JSON.stringify(result);
      }""";

  private static final String SHEET =
      "sheet.canvas.convertToBlob().then(b => b.bytes()).then(bytes => bytes.toBase64())";

  @Test
  void everyModelLoadsAsTheTableSays() throws IOException {
    tab.page().context().route(url -> url.contains("/samples/"), SampleModels::answer);
    HalfLight view = tab.openHidden(Looks.of(LOOK));
    List<String> lines = Files.readAllLines(FOLDER.resolve("expected.tsv"));
    List<String> wrong = new ArrayList<>();
    for (int i = 1; i < lines.size(); i++) {
      String[] row = lines.get(i).strip().split("\t", -1);
      Object reply = view.locator().evaluate(LOAD, List.of(row[0], i - 1, lines.size() - 1));
      Map<?, ?> result = (Map<?, ?>) JvmJson.parse((String) reply);
      if (!agrees(result, row)) {
        wrong.add(lines.get(i) + " gave " + reply);
      } else if (!List.of().equals(result.get("warnings"))) {
        Object said =
            result.containsKey("refusal") ? result.get("refusal") : result.get("warnings");
        System.out.println(row[0] + ": " + said);
      }
    }
    byte[] png = Base64.getDecoder().decode((String) view.eval(SHEET));
    Path sheet = Files.write(Path.of("target", "contact-sheet.png"), png).toAbsolutePath();
    int rows = lines.size() - 1;
    System.out.println((rows - wrong.size()) + " of " + rows + " are right. Look at " + sheet);
    assertEquals("", String.join("\n", wrong));
  }

  private static boolean agrees(Map<?, ?> result, String[] row) {
    if (row[1].equals("refuse") || result.containsKey("refusal")) {
      return row[1].equals("refuse") && result.containsKey("refusal");
    }
    double[] size = ((List<?>) result.get("size")).stream().mapToDouble(x -> (Double) x).toArray();
    double slack = TOLERANCE * Math.max(size[0], Math.max(size[1], size[2]));
    boolean agrees = result.get("triangles").equals(Double.valueOf(row[1]));
    for (int axis = 0; axis + 2 < row.length; axis++) {
      agrees &= Math.abs(size[axis] - Double.parseDouble(row[axis + 2])) <= slack;
    }
    return agrees;
  }

  /** A missing side file is answered as an empty one, since a 404 is an error in the console. */
  private static void answer(Route route) {
    String path = URI.create(route.request().url()).getPath();
    Path file = FOLDER.resolve(path.substring("/samples/".length()));
    Route.FulfillOptions answer = new Route.FulfillOptions();
    route.fulfill(Files.isRegularFile(file) ? answer.setPath(file) : answer.setBody(""));
  }
}
