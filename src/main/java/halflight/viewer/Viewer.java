package halflight.viewer;

import halflight.browser.Failure;
import halflight.browser.JsJson;
import halflight.browser.Pledge;
import halflight.json.Json;
import halflight.look.Camera;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.render.Pick;
import halflight.render.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * The members of {@code <half-light>}, as {@code docs/element.md} gives them, and its life cycle.
 */
public final class Viewer {
  private final Host host;
  private final Director director;
  private final Projector projector;
  private final Requests requests;
  private final Attributes attributes;

  Viewer(Host host, Site site) {
    this.host = host;
    director = new Director(host, site);
    projector = director.projector;
    requests = new Requests(site, director.library, director);
    attributes = new Attributes(host.element(), requests, director);
    new CameraInput(
        host.element(),
        move -> {
          // A drag over a poster or an error must not count as asking for something else.
          if (projector.main.scene != null) {
            edit(move::applyTo, "camera");
          }
        });
  }

  @JSExport
  @JSProperty
  public JSObject getReady() {
    Pledge pledge = Pledge.create();
    if (director.isAwake || !"lazy".equals(host.element().getAttribute("loading"))) {
      wake();
    }
    director.whenReady(pledge);
    return pledge.getPromise();
  }

  @JSExport
  @JSProperty
  public JSObject getLook() {
    return JsJson.toJs(director.desk.look().json());
  }

  @JSExport
  @JSProperty
  public void setLook(@Nullable JSObject json) {
    Look look = Look.of(lookJson(json));
    attributes.dropLook();
    director.desk.cancel(request -> request.subject().equals(Request.LOOK));
    director.desk.forgetEarlyEdits();
    edit(old -> look, "script");
  }

  @JSExport
  public void set(@Nullable JSObject path, @Nullable JSObject value) {
    String checkedPath = Json.text(JsJson.toJava(path), "path");
    Object json = lookJson(value);
    edit(look -> look.with(checkedPath, json), "script");
  }

  @JSExport
  public JSObject loadModel(@Nullable JSObject source) {
    return promise(
        pledge -> {
          // With nothing on screen yet, the Look's own model is not worth fetching first.
          boolean isOpening = projector.main.scene == null;
          director.desk.add(requests.model(Source.of(source), isOpening, pledge));
          director.tryAgain();
        });
  }

  @JSExport
  public JSObject loadMap(
      @Nullable JSObject slot, @Nullable JSObject source, @Nullable JSObject part) {
    return promise(
        pledge -> {
          Object owner = JsJson.toJava(part);
          String name = Json.text(JsJson.toJava(slot), "slot");
          String path =
              name.equals(Look.ENVIRONMENT.name())
                  ? "environment.map"
                  : (owner == Json.NULL ? "" : "parts." + Json.text(owner, "part") + ".")
                      + "maps."
                      + Maps.PARAMS.member(name, "maps").name();
          director.desk.add(requests.map(path, Source.of(source), pledge));
          director.tryAgain();
        });
  }

  @JSExport
  public void provide(String name, @Nullable JSObject source) {
    director.library.provide(name, Source.of(source));
  }

  @JSExport
  public JSObject sourceOf(String name) {
    return director.library.source(name).asGiven();
  }

  @JSExport
  public void cancel() {
    director.cancel();
  }

  @JSExport
  @JSProperty
  public JSObject getParts() {
    Scene scene = projector.main.scene;
    return JsJson.toJs(scene == null ? new ArrayList<>() : Replies.partNames(scene.actors()));
  }

  @JSExport
  @JSProperty
  public JSObject getTime() {
    return JsJson.toJs(projector.clock.seconds());
  }

  @JSExport
  @JSProperty
  public void setTime(@Nullable JSObject seconds) {
    projector.clock.set(Json.number(JsJson.toJava(seconds), "time"));
    director.requestFrame();
  }

  @JSExport
  @JSProperty
  public boolean isPaused() {
    return projector.clock.isPaused();
  }

  @JSExport
  @JSProperty
  public void setPaused(boolean paused) {
    if (paused != projector.clock.isPaused()) {
      projector.clock.setPaused(paused);
      director.requestFrame();
    }
  }

  @JSExport
  public void renderFrame() {
    director.drawNow();
  }

  @JSExport
  public JSObject toBlob(@Nullable JSObject options) {
    return photograph(options, true);
  }

  @JSExport
  public JSObject toBitmap(@Nullable JSObject options) {
    return photograph(options, false);
  }

  @JSExport
  @JSProperty
  public JSObject getCanvas() {
    use();
    return host.canvas();
  }

  @JSExport
  public @Nullable JSObject pick(@Nullable JSObject x, @Nullable JSObject y) {
    director.catchUp();
    use();
    Pick pick = projector.pick(number(x, "x"), number(y, "y"));
    return pick == null ? null : Replies.pick(pick);
  }

  @JSExport
  public JSObject project(@Nullable JSObject point) {
    List<Object> xyz = Json.list(JsJson.toJava(point), "point");
    if (xyz.size() != 3) {
      throw Json.mismatch(xyz, "point", "three numbers");
    }
    Camera camera = new Camera(director.desk.look().get(Look.CAMERA));
    Vector3f ray =
        new Vector3f(coordinate(xyz, 0), coordinate(xyz, 1), coordinate(xyz, 2)).sub(camera.eye);
    double width = host.canvas().getClientWidth();
    double height = host.canvas().getClientHeight();
    double depth = -ray.dot(camera.back);
    double scale = Math.min(width, height) / (2 * camera.halfSide * depth);
    return Replies.projection(
        width / 2 + scale * ray.dot(camera.right), height / 2 - scale * ray.dot(camera.up), depth);
  }

  @JSExport
  public JSObject compare(
      @Nullable JSObject json, @Nullable JSObject split, @Nullable JSObject part) {
    return promise(
        pledge -> {
          Object look = lookJson(json);
          if (look == Json.NULL) {
            director.endComparison();
          } else {
            Object share = JsJson.toJava(split);
            Look other = Look.of(look);
            director.compare(other, share == Json.NULL ? 0.5 : Json.number(share, "split"));
            director.library.markedLook = other;
            director.library.markedPart = JsJson.toJava(part);
          }
          director.tryAgain();
          director.await(
              pledge,
              () -> projector.compared == null || projector.compared.isSettled,
              kept -> kept.resolve(null));
        });
  }

  @JSExport
  public JSObject bakedMesh() {
    return promise(
        pledge ->
            director.whenSettled(
                pledge, kept -> kept.resolve(Replies.bakedMesh(projector.main.scene))));
  }

  @JSExport
  public JSObject modelData() {
    return promise(
        pledge ->
            director.whenSettled(
                pledge,
                kept -> {
                  Scene scene = projector.main.scene;
                  kept.resolve(scene == null ? null : ModelData.of(scene.model()));
                }));
  }

  /** Starts to load, if it has not yet, and takes in changed attributes. */
  @JSExport
  public void wake() {
    if (!director.isAwake) {
      director.isAwake = true;
      director.changed();
    }
    attributes.apply();
  }

  @JSExport
  public void attributeChanged(String name) {
    attributes.changed(name);
  }

  /** Takes in changed attributes, unless it is still asleep. */
  @JSExport
  public void attributesSettled() {
    if (director.isAwake) {
      attributes.apply();
    }
  }

  @JSExport
  public void resized() {
    director.changed();
  }

  @JSExport
  public void sighted(boolean isInSight) {
    director.isInSight = isInSight;
    if (isInSight && projector.isAnimated()) {
      director.requestFrame();
    }
  }

  /** Gives up its context: it has left the page. */
  @JSExport
  public void removed() {
    director.isInSight = false;
    projector.screen.standStill();
  }

  /** Takes a context back, if it had given its own up. */
  @JSExport
  public void use() {
    if (projector.screen.isStill()) {
      director.drawNow();
    }
  }

  private void edit(UnaryOperator<Look> edit, String source) {
    attributesSettled();
    director.desk.edit(edit, source, attributes.isLookStale());
    director.tryAgain();
  }

  private JSObject photograph(@Nullable JSObject options, boolean isPng) {
    return promise(
        pledge -> {
          Photo photo = new Photo(JsJson.toJava(options), isPng, projector);
          if (photo.needsTiles()) {
            JSObject look = director.desk.isIdle() ? getLook() : null;
            pledge.resolve(inTiles(host.element(), options, look, photo.width(), photo.height()));
          } else {
            director.photograph(photo, pledge);
          }
        });
  }

  @JSBody(
      params = {"element", "options", "look", "width", "height"},
      script =
          "var job = Object.assign({element: element, look: look}, options,"
              + " {width: width, height: height}); if (job.time == null) job.time = element.time;"
              + " return resolver.module('tiles.js').then(function(tiles) { return tiles.work(job); });")
  private static native JSObject inTiles(
      JSObject element, @Nullable JSObject options, @Nullable JSObject look, int width, int height);

  /** Runs the start of an asynchronous member, whose refusals reject rather than throw. */
  private JSObject promise(Consumer<Pledge> start) {
    Pledge pledge = Pledge.create();
    try {
      wake();
      start.accept(pledge);
    } catch (RuntimeException e) {
      pledge.reject(Failure.of(e));
    }
    return pledge.getPromise();
  }

  private static double number(@Nullable JSObject value, String name) {
    return Json.number(JsJson.toJava(value), name);
  }

  private static float coordinate(List<Object> xyz, int axis) {
    return (float) Json.number(xyz.get(axis), "point." + axis);
  }

  private static Object lookJson(@Nullable JSObject value) {
    Object json = JsJson.toJava(value);
    Requests.checkSize(json == Json.NULL ? 0 : jsonLength(value));
    return json;
  }

  @JSBody(params = "value", script = "return JSON.stringify(value).length;")
  private static native int jsonLength(@Nullable JSObject value);
}
