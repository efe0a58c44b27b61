package halflight.e2e.element;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.microsoft.playwright.CDPSession;
import halflight.build.generate.Spheres;
import halflight.e2e.support.GltfText;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Slow;
import halflight.e2e.support.Tab;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Switching presets and models leaves nothing behind. {@code -Dswitches=500} is the long run. */
@Slow
final class EnduranceIT {
  private static final int SWITCHES = Integer.getInteger("switches", 4);

  /** Each lit program takes seconds to compile in software, so the short run has one preset. */
  private static final List<String> PRESETS =
      SWITCHES < 100 ? List.of("toon") : List.of("skin", "alien", "foliage", "lantern", "earth");

  /** Over the long run, this is 200 bytes a switch. */
  private static final double SLACK_BYTES = 100_000;

  private record Snapshot(JsonObject snapshot, long[] nodes) {}

  @RegisterExtension final Tab tab = new Tab();

  @Test
  void glObjectsAndHeapStayLevel() {
    tab.watchGl("");
    tab.serve("ball.gltf", GltfText.of(Spheres.uvSphere(48, 24).mesh(), "'doubleSided': false"));
    HalfLight view = tab.openElement("hidden preset=" + PRESETS.get(0));
    int round = 2 * PRESETS.size();
    switchRepeatedly(view, round);
    Object objects = view.eval("alive");
    double heap = heapBytes();

    switchRepeatedly(view, SWITCHES / round * round);

    double grown = heapBytes();
    System.out.printf("%d switches: heap %.0f to %.0f bytes, %s%n", SWITCHES, heap, grown, objects);
    assertTrue(view.number("alive.Buffer") > 0);
    assertEquals(objects, view.eval("alive"));
    assertTrue(grown < heap + SLACK_BYTES, "the heap grew from " + heap + " to " + grown);
    tab.page().waitForCondition(() -> tab.page().workers().isEmpty());
  }

  /** By turns a preset and a user's model, each of them drawn. */
  private static void switchRepeatedly(HalfLight view, int times) {
    for (int i = 0; i < times; i++) {
      String preset = PRESETS.get(i / 2 % PRESETS.size());
      view.eval(i % 2 == 0 ? "el.preset = '" + preset + "'" : "await el.loadModel('ball.gltf')");
      view.ready().picture(16);
    }
  }

  /**
   * Of objects and of typed arrays. Compiled code is left out, since it grows for hundreds of
   * switches as functions turn hot; and so are the browser's own records, such as of each fetch.
   */
  private double heapBytes() {
    CDPSession devTools = tab.page().context().newCDPSession(tab.page());
    StringBuilder text = new StringBuilder();
    devTools.on(
        "HeapProfiler.addHeapSnapshotChunk",
        event -> text.append(event.get("chunk").getAsString()));
    devTools.send("HeapProfiler.collectGarbage");
    devTools.send("HeapProfiler.takeHeapSnapshot");
    Snapshot heap = new Gson().fromJson(text.toString(), Snapshot.class);
    JsonObject meta = heap.snapshot.getAsJsonObject("meta");
    List<JsonElement> fields = meta.getAsJsonArray("node_fields").asList();
    JsonArray types = meta.getAsJsonArray("node_types").get(0).getAsJsonArray();
    int size = fields.indexOf(new JsonPrimitive("self_size"));
    double bytes = devTools.send("Runtime.getHeapUsage").get("backingStorageSize").getAsDouble();
    for (int node = 0; node < heap.nodes.length; node += fields.size()) {
      String type = types.get((int) heap.nodes[node]).getAsString();
      bytes += type.equals("code") || type.equals("native") ? 0 : heap.nodes[node + size];
    }
    return bytes;
  }
}
