package halflight.studio.page;

import halflight.json.Json;
import halflight.look.Look;
import halflight.platform.JsJson;
import halflight.shading.reference.Vec3;
import halflight.studio.files.Files;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.Trees;
import halflight.studio.text.Colors;
import halflight.studio.ui.Tag;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.file.File;
import org.teavm.jso.typedarrays.Uint8ClampedArray;

/** The {@code <half-light>} element, in Java's terms. Places are CSS pixels from its top left. */
public final class Viewer {
  /** A point of the surface, in world space. */
  public record Hit(String part, Vec3 point, Vec3 normal) {}

  private interface Members extends JSObject {
    @JSProperty
    JSPromise<JSObject> getReady();

    @JSProperty
    JSObject getLook();

    @JSProperty
    void setLook(JSObject look);

    @JSProperty
    JSObject getParts();

    @JSProperty
    double getTime();

    @JSProperty
    void setTime(double seconds);

    @JSProperty
    boolean isPaused();

    @JSProperty
    void setPaused(boolean isPaused);

    @JSProperty
    HTMLCanvasElement getCanvas();

    void set(String path, JSObject value);

    JSPromise<JSObject> loadModel(JSArray<File> files);

    JSPromise<JSObject> loadMap(String slot, File file);

    JSPromise<JSObject> loadMap(String slot, File file, String part);

    void provide(String name, JSObject source);

    JSObject sourceOf(String name);

    void cancel();

    void renderFrame();

    JSPromise<JSArray<JSObject>> modelData();

    @Nullable JSObject pick(double x, double y);

    JSPromise<JSObject> compare(@Nullable JSObject look, double split, String part);
  }

  /** The side of the square of pixels that a colour is averaged over, against grain and pores. */
  private static final int PATCH = 3;

  public final Tag tag = Tag.find("half-light");

  private final Members members = (Members) tag.element();

  public JSPromise<JSObject> ready() {
    return members.getReady();
  }

  Look look() {
    return Look.of(JsJson.toJava(members.getLook()));
  }

  void show(Look look) {
    members.setLook(JsJson.toJs(look.json()));
  }

  void set(Change change) {
    members.set(change.path(), JsJson.toJs(change.value()));
  }

  List<String> parts() {
    List<String> names = new ArrayList<>();
    for (Object name : Json.list(JsJson.toJava(members.getParts()), "parts")) {
      names.add((String) name);
    }
    return names;
  }

  JSPromise<JSObject> loadModel(List<File> files) {
    return members.loadModel(Files.array(files));
  }

  JSPromise<JSObject> loadMap(String slot, File file, String part) {
    return part.isEmpty() ? members.loadMap(slot, file) : members.loadMap(slot, file, part);
  }

  void provide(String name, JSObject source) {
    members.provide(name, source);
  }

  JSObject sourceOf(String name) {
    return members.sourceOf(name);
  }

  void cancel() {
    members.cancel();
  }

  /** Its width and height. */
  public List<Integer> size() {
    return List.of(tag.element().getClientWidth(), tag.element().getClientHeight());
  }

  /** The same in the screen's own pixels. */
  public List<Double> pixels() {
    double ratio = Window.current().getDevicePixelRatio();
    return List.of(Math.max(ratio * size().get(0), 1), Math.max(ratio * size().get(1), 1));
  }

  public double time() {
    return members.getTime();
  }

  public void setTime(double seconds) {
    members.setTime(seconds);
  }

  public boolean isPaused() {
    return members.isPaused();
  }

  public void setPaused(boolean isPaused) {
    members.setPaused(isPaused);
  }

  public JSPromise<JSArray<JSObject>> modelData() {
    return members.modelData();
  }

  /** {@code part}, unless it is empty, glows. */
  public JSPromise<JSObject> compare(@Nullable Look look, double split, String part) {
    return members.compare(look == null ? null : JsJson.toJs(look.json()), split, part);
  }

  public @Nullable Hit pick(double x, double y) {
    JSObject found = members.pick(x, y);
    if (found == null) {
      return null;
    }
    Object hit = JsJson.toJava(found);
    String part = (String) Trees.get(hit, List.of("part"));
    return new Hit(part, Trees.vector(hit, "point"), Trees.vector(hit, "normal"));
  }

  /** The colour on screen. It draws a frame, since a canvas keeps no pixels once it is shown. */
  public String colorAt(double x, double y) {
    members.renderFrame();
    HTMLCanvasElement canvas = members.getCanvas();
    double scale = canvas.getWidth() / tag.box().width();
    HTMLCanvasElement patch = (HTMLCanvasElement) Tag.of("canvas").element();
    CanvasRenderingContext2D context = (CanvasRenderingContext2D) patch.getContext("2d");
    double left = Math.floor(x * scale) - (PATCH - 1) / 2.0;
    double top = Math.floor(y * scale) - (PATCH - 1) / 2.0;
    context.drawImage(canvas, left, top, PATCH, PATCH, 0, 0, PATCH, PATCH);
    Uint8ClampedArray pixels = context.getImageData(0, 0, PATCH, PATCH).getData();
    double[] mean = new double[3];
    for (int i = 0; i < 3 * PATCH * PATCH; i++) {
      mean[i % 3] += pixels.get(i / 3 * 4 + i % 3) / (255.0 * PATCH * PATCH);
    }
    return Colors.of(mean);
  }
}
