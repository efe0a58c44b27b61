package halflight.studio.element;

import halflight.export.media.CaptureSource;
import halflight.json.Json;
import halflight.look.Look;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.shading.reference.Vec3;
import halflight.studio.state.ModelInfo;
import halflight.studio.state.Playback;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.Framing;
import halflight.studio.state.edit.Trees;
import halflight.studio.text.Colors;
import halflight.studio.ui.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.file.File;
import org.teavm.jso.typedarrays.Uint8ClampedArray;

/** The {@code <half-light>} element, in Java's terms. Places are CSS pixels from its top left. */
public final class ViewerElement {
  /** A point of the surface, in world space. */
  public record Hit(String part, Vec3 point, Vec3 normal) {}

  private interface Members extends CaptureSource {

    @JSProperty
    void setLook(JSObject look);

    @JSProperty
    JSObject getParts();

    @JSProperty
    JSObject getModelInfo();

    @JSProperty
    HTMLCanvasElement getCanvas();

    void set(String path, JSObject value);

    JSPromise<JSObject> preloadModel(JSArray<File> files);

    JSPromise<JSObject> preloadMap(JSObject source);

    void provide(String name, JSObject source);

    JSObject sourceOf(String name);

    void cancel();

    void renderFrame();

    boolean preparePick();

    @Nullable JSObject pick(double x, double y);

    JSPromise<JSObject> compare(@Nullable JSObject look, double split, String part);
  }

  private record Comparison(JSObject look, double split, String part) {}

  private interface ChangeDetail extends JSObject {
    @JSProperty
    String getSource();

    @JSProperty
    Failure getError();
  }

  /** The side of the square of pixels that a colour is averaged over, against grain and pores. */
  private static final int PATCH = 3;

  public final Tag tag = Tag.find("half-light");

  private final Members members = (Members) tag.element();
  private @Nullable Comparison comparison;

  public JSPromise<JSObject> ready() {
    return members.getReady();
  }

  Look look() {
    return Look.of(JsJson.toJava(members.getLook()));
  }

  /** Its {@code preset} attribute, or empty. */
  String preset() {
    return Objects.requireNonNullElse(tag.element().getAttribute("preset"), "");
  }

  void show(Look look) {
    members.setLook(JsJson.toJs(look.json()));
  }

  void set(Change change) {
    members.set(change.path(), JsJson.toJs(change.value()));
  }

  /** Of the model on screen, which may have come before the studio's script did. */
  ModelInfo model() {
    JSObject info = members.getModelInfo();
    return JSObjects.isUndefined(info) ? ModelInfo.NONE : ModelInfo.of(JsJson.toJava(info));
  }

  List<String> parts() {
    List<String> names = new ArrayList<>();
    for (Object name : Json.list(JsJson.toJava(members.getParts()), "parts")) {
      names.add((String) name);
    }
    return names;
  }

  public JSPromise<JSObject> preloadModel(JSArray<File> files) {
    return members.preloadModel(files);
  }

  public JSPromise<JSObject> preloadMap(JSArray<File> file) {
    return members.preloadMap(file);
  }

  /** {@code preloadMap}, for a file that the Look names. */
  JSPromise<JSObject> preloadProvided(String name) {
    return members.preloadMap(sourceOf(name));
  }

  /**
   * {@code onEdit} is told whether the user moved the camera. {@code onFailure} hears of a failed
   * or cancelled load, after which the element has gone back to its last picture.
   */
  void onChange(Consumer<Boolean> onEdit, Consumer<Failure> onFailure) {
    tag.on("error", event -> onFailure.accept((Failure) event.getDetail()));
    tag.on(
        "change",
        event -> {
          ChangeDetail detail = (ChangeDetail) event.getDetail();
          if (JSObjects.isUndefined(detail.getError())) {
            onEdit.accept(detail.getSource().equals("camera"));
          } else {
            onFailure.accept(detail.getError());
          }
        });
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

  /** Of the picture as it now is, with the tools that lie over its foot. */
  public Framing framing() {
    Tag.Box view = tag.box();
    double clear = Tag.find("#tools").box().top() - (view.top() + view.height() / 2);
    double share = clear / (Math.min(view.width(), view.height()) / 2);
    return share < 1 ? new Framing(Math.max(share, 0.5)) : Framing.WHOLE_PICTURE;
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

  /** {@code part}, unless it is empty, glows. */
  public JSPromise<JSObject> compare(@Nullable Look look, double split, String part) {
    comparison = look == null ? null : new Comparison(JsJson.toJs(look.json()), split, part);
    return members.compare(comparison == null ? null : comparison.look, split, part);
  }

  public boolean preparePick() {
    return members.preparePick();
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

  public Playback playback() {
    return isPaused() ? Playback.pausedAt(time()) : Playback.PLAYING;
  }

  /** The middle of the Look's picture, without any comparison, on a small square canvas. */
  public HTMLCanvasElement thumbnail(int side) {
    showComparison(false);
    members.renderFrame();
    HTMLCanvasElement copy = squareCopy(members.getCanvas(), side);
    showComparison(true);
    return copy;
  }

  /** At no width it stays loaded. A failure is told to whoever asked for the comparison. */
  private void showComparison(boolean isShown) {
    if (comparison != null) {
      double split = isShown ? comparison.split : 0;
      Promises.when(
          members.compare(comparison.look, split, comparison.part), drawn -> {}, failure -> {});
    }
  }

  @JSBody(
      params = {"view", "side"},
      script =
          "var canvas = document.createElement('canvas'), crop = Math.min(view.width, view.height);"
              + " canvas.width = canvas.height = side;"
              + " var context = canvas.getContext('2d'); context.imageSmoothingQuality = 'high';"
              + " context.drawImage(view, (view.width - crop) / 2, (view.height - crop) / 2,"
              + "  crop, crop, 0, 0, side, side);"
              + " return canvas;")
  private static native HTMLCanvasElement squareCopy(HTMLCanvasElement view, int side);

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
