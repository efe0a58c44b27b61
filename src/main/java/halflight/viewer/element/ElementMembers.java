package halflight.viewer.element;

import halflight.json.Json;
import halflight.look.Camera;
import halflight.look.CameraMove;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.platform.Deferred;
import halflight.platform.ImageBitmap;
import halflight.platform.JsJson;
import halflight.render.pass.PickPass.Pick;
import halflight.viewer.frame.CaptureOptions;
import halflight.viewer.frame.ElementDom;
import halflight.viewer.frame.ViewRenderer;
import halflight.viewer.load.Edit;
import halflight.viewer.load.ModelLoad;
import halflight.viewer.load.RequestFactory;
import halflight.viewer.load.RequestQueue;
import halflight.viewer.load.Site;
import halflight.viewer.worker.ModelData;
import halflight.viewer.worker.Source;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * The members of {@code <half-light>}, as {@code docs/element.md} gives them. {@code element.js}
 * turns what an asynchronous one throws into a rejection.
 */
public final class ElementMembers {
  private final ElementDom dom;
  private final ViewerController controller;
  private final RequestQueue queue;
  private final RequestFactory requests;
  private final ViewRenderer view;
  private final LifeCycle life;

  public ElementMembers(ElementDom dom, Site site) {
    this.dom = dom;
    controller = new ViewerController(dom, site);
    queue = controller.queue;
    view = controller.view;
    requests = new RequestFactory(site, controller.assets, queue, controller);
    life = new LifeCycle(dom.element(), requests, controller);
    new CameraInput(dom.element(), this::moveCamera);
  }

  /** For {@code element.js} alone. */
  @JSExport
  @JSProperty
  public LifeCycle getLife() {
    return life;
  }

  @JSExport
  @JSProperty
  public JSObject getReady() {
    life.takeAttributes(!"lazy".equals(dom.element().getAttribute("loading")));
    return controller.whenReady();
  }

  @JSExport
  @JSProperty
  public JSObject getLook() {
    return JsJson.toJs(queue.look().json());
  }

  @JSExport
  @JSProperty
  public void setLook(@Nullable JSObject json) {
    Look look = Look.of(lookJson(json));
    life.dropLook();
    edit(Edit.Kind.WHOLE_LOOK, old -> look, look.json());
  }

  @JSExport
  public void set(@Nullable JSObject path, @Nullable JSObject value) {
    String checkedPath = text(path, "path");
    Object json = lookJson(value);
    edit(Edit.Kind.VALUE, look -> look.with(checkedPath, json), json);
  }

  @JSExport
  public JSObject loadModel(@Nullable JSObject source) {
    Deferred drawn = Deferred.create();
    // With nothing on screen yet, the Look's own model is not worth fetching first.
    boolean isInitial = view.main.scene() == null;
    controller.request(
        requests.model(
            Source.of(source), isInitial, /* keepsTechnique= */ false, /* setsUp= */ false, drawn));
    return drawn.getPromise();
  }

  @JSExport
  public JSObject loadMap(
      @Nullable JSObject slot, @Nullable JSObject source, @Nullable JSObject part) {
    String name = text(slot, "slot");
    String owner = isGiven(part) ? "parts." + text(part, "part") + "." : "";
    String path =
        name.equals(Look.ENVIRONMENT.name())
            ? RequestFactory.ENVIRONMENT_MAP
            : owner + "maps." + Maps.PARAMS.member(name, "maps").name();
    Deferred drawn = Deferred.create();
    controller.request(requests.map(path, Source.of(source), drawn));
    return drawn.getPromise();
  }

  @JSExport
  public JSObject preloadModel(@Nullable JSObject source) {
    ModelLoad load = controller.assets.model(Source.of(source));
    return controller.preload(
        load,
        model ->
            Replies.preloaded(
                model,
                load.rig,
                load.guessedSubject(),
                load.guessedSetup(),
                load.guessedParts(queue.look())));
  }

  @JSExport
  public JSObject preloadMap(@Nullable JSObject given) {
    Source source = Source.of(given);
    return controller.preload(
        controller.assets.image(source.name(), source, /* reportsProgress= */ true),
        ImageBitmap::getSun);
  }

  @JSExport
  public void provide(@Nullable JSObject name, @Nullable JSObject source) {
    queue.provide(text(name, "name"), Source.of(source));
  }

  @JSExport
  public JSObject sourceOf(@Nullable JSObject name) {
    return queue.nextFiles().source(text(name, "name")).asGiven();
  }

  @JSExport
  public void cancel() {
    controller.cancel();
  }

  @JSExport
  @JSProperty
  public JSObject getParts() {
    return Replies.parts(view.main.scene());
  }

  @JSExport
  @JSProperty
  public double getTime() {
    return view.clock.seconds();
  }

  @JSExport
  public void seek(@Nullable JSObject seconds) {
    view.clock.set(number(seconds, "time"));
    controller.loop.requestFrame();
  }

  @JSExport
  @JSProperty
  public boolean isPaused() {
    return view.clock.isPaused();
  }

  @JSExport
  @JSProperty
  public void setPaused(boolean paused) {
    if (paused != view.clock.isPaused()) {
      view.clock.setPaused(paused);
      controller.loop.requestFrame();
    }
  }

  @JSExport
  public void renderFrame() {
    controller.drawNow();
  }

  @JSExport
  public JSObject toBlob(@Nullable JSObject options) {
    CaptureOptions checked = new CaptureOptions(JsJson.toJava(options), /* isPng= */ true, view);
    return checked.needsTiles()
        ? checked.inTiles(dom.element(), options, queue.isIdle() ? getLook() : null)
        : controller.capture(checked);
  }

  @JSExport
  public JSObject toBitmap(@Nullable JSObject options) {
    return controller.capture(new CaptureOptions(JsJson.toJava(options), /* isPng= */ false, view));
  }

  @JSExport
  @JSProperty
  public JSObject getCanvas() {
    life.use();
    return dom.canvas();
  }

  @JSExport
  public boolean preparePick() {
    life.use();
    return view.preparePick();
  }

  @JSExport
  public @Nullable JSObject pick(@Nullable JSObject x, @Nullable JSObject y) {
    controller.update();
    life.use();
    Pick pick = view.pick(number(x, "x"), number(y, "y"));
    return pick == null ? null : Replies.pick(pick);
  }

  @JSExport
  public JSObject project(@Nullable JSObject point) {
    List<Object> xyz = Json.list(JsJson.toJava(point), "point");
    if (xyz.size() != 3) {
      throw Json.mismatch(xyz, "point", "three numbers");
    }
    Vector3f world = new Vector3f(coordinate(xyz, 0), coordinate(xyz, 1), coordinate(xyz, 2));
    return Replies.projection(view.project(world, new Camera(queue.look().get(Look.CAMERA))));
  }

  @JSExport
  public JSObject compare(
      @Nullable JSObject look, @Nullable JSObject split, @Nullable JSObject part) {
    if (isGiven(look)) {
      view.compare(
          Look.of(lookJson(look)),
          queue.nextFiles(),
          isGiven(split) ? number(split, "split") : 0.5,
          isGiven(part) ? text(part, "part") : null);
    } else {
      view.endComparison();
    }
    controller.retry();
    return controller.afterFrame(view::isComparisonSettled, () -> null);
  }

  @JSExport
  public JSObject bakedMesh() {
    return toBakedMesh(modelData());
  }

  @JSBody(
      params = "data",
      script =
          "return Promise.all([resolver.module('baked-mesh.js'), data]).then(function(both) { return both[0].work(both[1]); });")
  private static native JSObject toBakedMesh(JSObject data);

  @JSExport
  public JSObject modelData() {
    return controller.whenSettled(ModelData::of);
  }

  private void moveCamera(CameraMove move) {
    // A drag over a poster or an error must not count as asking for something else.
    if (view.main.scene() != null) {
      edit(Edit.Kind.CAMERA_MOVE, move::applyTo, Json.NULL);
    }
  }

  private void edit(Edit.Kind kind, UnaryOperator<Look> change, Object written) {
    life.takeAttributes(/* starts= */ false);
    queue.edit(new Edit(kind, change, written), life.isLookStale());
    controller.retry();
  }

  @JSBody(params = "value", script = "return value !== null && value !== undefined;")
  private static native boolean isGiven(@Nullable JSObject value);

  private static String text(@Nullable JSObject value, String name) {
    return Json.text(JsJson.toJava(value), name);
  }

  private static double number(@Nullable JSObject value, String name) {
    return Json.number(JsJson.toJava(value), name);
  }

  private static float coordinate(List<Object> xyz, int axis) {
    return (float) Json.number(xyz.get(axis), "point." + axis);
  }

  private static Object lookJson(@Nullable JSObject value) {
    Object json = JsJson.toJava(value);
    RequestFactory.checkSize(json == Json.NULL ? 0 : jsonLength(value));
    return json;
  }

  @JSBody(params = "value", script = "return JSON.stringify(value).length;")
  private static native int jsonLength(@Nullable JSObject value);
}
