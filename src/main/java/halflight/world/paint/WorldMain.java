package halflight.world.paint;

import halflight.json.Json;
import halflight.look.GeneratedMaps;
import halflight.look.Maps;
import halflight.look.param.Values;
import halflight.platform.Download;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.Resolver;
import halflight.world.Geography;
import halflight.world.RingProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.core.JSDate;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.workers.MessagePort;

/**
 * The entry point of {@code world.js}. One worker serves the page. It answers each request on the
 * request's own port: with a sketch, and then with the whole maps. Any message there cancels it.
 */
public final class WorldMain {
  /** What {@code WorldLoad} sends. */
  public interface Message extends JSObject {
    /** The Look's {@code world}; or its {@code rings}. */
    @JSProperty
    JSObject getValues();

    @JSProperty
    boolean isRings();

    /** The width that would suit the view, which the maps may fall short of. */
    @JSProperty
    int getWidth();

    @JSProperty
    MessagePort getPort();
  }

  private static final class Order {
    final MessagePort port;
    final Values world;
    final int width;
    final int heightsWidth;
    boolean needsSketch = true;
    @Nullable WorldJob whole;
    int losses;

    Order(MessagePort port, Values world, int wanted) {
      this.port = port;
      this.world = world;
      width = Math.min(wanted, WIDEST);
      heightsWidth = wanted == WIDEST ? WIDEST / 2 : width;
    }
  }

  private static final String SHADERS = "world.json";

  /** After a sketch. If a slider is still moving, its next request comes within this time. */
  private static final int PAUSE_MILLIS = 40;

  /** It looks for new messages this often. */
  private static final int SLICE_MILLIS = 20;

  /** At twice this, painting and reading it back would take most of the time that a sketch has. */
  private static final int WIDEST_SKETCH = 512;

  /**
   * Heights of this width take a fifth of a world's time to prepare and upload, so they wait until
   * the view is close enough to magnify them.
   */
  private static final int WIDEST = 4096;

  private static final int MOST_LOSSES = 2;

  /** Oldest first. */
  private static final List<Order> ORDERS = new ArrayList<>();

  private static @Nullable Map<String, Object> shaders;
  private static @Nullable WorldPainter painter;

  /** The last whole one, which serves again if only the climate or the colours change. */
  private static @Nullable Geography geography;

  /** The world of the last answer, if that was whole. */
  private static @Nullable Object lastWhole;

  private static boolean isFetching;
  private static int timer;

  private WorldMain() {}

  @JSExport
  public static void work(Message message) {
    Values values = new Values(JsJson.toJava(message.getValues()));
    if (message.isRings()) {
      Int8Array texels = Int8Array.fromJavaArray(RingProfile.texels(values, message.getWidth()));
      MapsReply.send(
          message.getPort(),
          List.of(Maps.RINGS.name()),
          List.of(texels),
          message.getWidth(),
          0,
          true);
      return;
    }
    Order order = new Order(message.getPort(), values, message.getWidth());
    // If only the size differs, the page has something better than a sketch.
    order.needsSketch = !Json.areEqual(lastWhole, values.json());
    ORDERS.add(order);
    onMessage(order.port, () -> ORDERS.remove(order));
    if (shaders != null) {
      resume(0);
    } else if (!isFetching) {
      fetchShaders();
    }
  }

  private static void fetchShaders() {
    isFetching = true;
    Promises.when(
        new Download().fetch(Resolver.url(SHADERS), (received, total) -> {}),
        bytes -> {
          shaders = Json.object(JsJson.parse(bytes.toJavaArray()), SHADERS);
          resume(0);
        },
        cause -> {
          isFetching = false;
          while (!ORDERS.isEmpty()) {
            MapsReply.refuse(ORDERS.remove(0).port, SHADERS + ": " + cause.getMessage());
          }
        });
  }

  private static void resume(int millis) {
    timer = restart(timer, WorldMain::advance, millis);
  }

  /** Sketches the newest request that has none, or else goes on with the oldest. */
  private static void advance() {
    if (ORDERS.isEmpty()) {
      return;
    }
    Order order = ORDERS.get(0);
    for (Order each : ORDERS) {
      order = each.needsSketch ? each : order;
    }
    resume(0);
    try {
      if (order.needsSketch) {
        sketch(order);
        resume(PAUSE_MILLIS);
      } else {
        goOn(order);
      }
    } catch (RuntimeException e) {
      ORDERS.remove(order);
      MapsReply.refuse(order.port, Failure.of(e).getMessage());
    }
  }

  private static void sketch(Order order) {
    Geography built = geography != null && geography.isBuilt() ? geography : null;
    int width = Math.min(Math.max(order.width / 4, 2 * WorldPainter.TILE_HEIGHT), WIDEST_SKETCH);
    WorldJob job = new WorldJob(order.world, width, built, Geography.ROUGH);
    boolean isDone = false;
    while (!isDone) {
      isDone = job.step(painter(order));
    }
    order.needsSketch = false;
    lastWhole = null;
    MapsReply.send(
        order.port, GeneratedMaps.slots(order.world), job.maps, job.width, width / 2, false);
  }

  private static void goOn(Order order) {
    WorldJob job = order.whole;
    if (job == null) {
      job = new WorldJob(order.world, order.width, geography, Geography.WHOLE);
      order.whole = job;
      geography = job.geography;
    }
    for (double end = JSDate.now() + SLICE_MILLIS; JSDate.now() < end; ) {
      if (job.step(painter(order))) {
        ORDERS.remove(order);
        lastWhole = order.world.json();
        MapsReply.send(
            order.port,
            GeneratedMaps.slots(order.world),
            job.maps,
            job.width,
            order.heightsWidth,
            true);
        return;
      }
    }
  }

  private static WorldPainter painter(Order order) {
    if (painter != null && painter.isLost() && order.losses++ == MOST_LOSSES) {
      throw new IllegalStateException("the GPU was lost again and again while painting it");
    }
    if (painter == null || painter.isLost()) {
      Map<String, Object> texts = Objects.requireNonNull(shaders);
      painter = new WorldPainter(path -> (String) Objects.requireNonNull(texts.get(path)));
    }
    return painter;
  }

  @JSBody(
      params = {"port", "then"},
      script = "port.onmessage = then;")
  private static native void onMessage(MessagePort port, TimerHandler then);

  /** A worker has no {@code window}, through which TeaVM sets timers. */
  @JSBody(
      params = {"timer", "task", "millis"},
      script = "clearTimeout(timer); return setTimeout(task, millis);")
  private static native int restart(int timer, TimerHandler task, int millis);
}
