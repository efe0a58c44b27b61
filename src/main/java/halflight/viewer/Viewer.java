package halflight.viewer;

import halflight.json.Json;
import halflight.look.Camera;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.platform.Deferred;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.render.Pick;
import halflight.render.ResolvedScene;
import halflight.viewer.worker.ModelData;
import halflight.viewer.worker.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The members of {@code <half-light>}, as {@code docs/element.md} gives them. */
public final class Viewer {
  private final Host host;
  private final Director director;
  private final Projector projector;
  private final Requests requests;
  private final Attributes attributes;
  private final LifeCycle life;

  Viewer(Host host, Site site) {
    this.host = host;
    director = new Director(host, site);
    projector = director.projector;
    requests = new Requests(site, director.library, director.desk, director);
    attributes = new Attributes(host.element(), requests, director);
    life = new LifeCycle(director, attributes);
    new CameraInput(
        host.element(),
        move -> {
          // A drag over a poster or an error must not count as asking for something else.
          if (projector.main.scene != null) {
            edit(new Edit(Edit.Kind.CAMERA_MOVE, move::applyTo, new ArrayList<>()));
          }
        });
  }

  /** For the shell alone. */
  @JSExport
  @JSProperty
  public LifeCycle getLife() {
    return life;
  }

  @JSExport
  @JSProperty
  public JSObject getReady() {
    Deferred deferred = Deferred.create();
    if (director.isAwake || !"lazy".equals(host.element().getAttribute("loading"))) {
      life.wake();
    }
    director.whenReady(deferred);
    return deferred.getPromise();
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
    director.desk.cancel(Request::isOfLook);
    director.desk.forgetEarlyEdits();
    edit(new Edit(Edit.Kind.WHOLE_LOOK, old -> look, LookFiles.namedIn(look.json())));
  }

  @JSExport
  public void set(@Nullable JSObject path, @Nullable JSObject value) {
    String checkedPath = text(path, "path");
    Object json = lookJson(value);
    edit(new Edit(Edit.Kind.VALUE, look -> look.with(checkedPath, json), LookFiles.namedIn(json)));
  }

  @JSExport
  public JSObject loadModel(@Nullable JSObject source) {
    return promise(
        deferred -> {
          // With nothing on screen yet, the Look's own model is not worth fetching first.
          boolean isOpening = projector.main.scene == null;
          director.desk.add(
              requests.model(Source.of(source), isOpening, /* keepsTechnique= */ false, deferred));
          director.tryAgain();
        });
  }

  @JSExport
  public JSObject loadMap(
      @Nullable JSObject slot, @Nullable JSObject source, @Nullable JSObject part) {
    return promise(
        deferred -> {
          String name = text(slot, "slot");
          String path =
              name.equals(Look.ENVIRONMENT.name())
                  ? Requests.ENVIRONMENT_MAP
                  : (isGiven(part) ? "parts." + text(part, "part") + "." : "")
                      + "maps."
                      + Maps.PARAMS.member(name, "maps").name();
          director.desk.add(requests.map(path, Source.of(source), deferred));
          director.tryAgain();
        });
  }

  @JSExport
  public JSObject preloadModel(@Nullable JSObject source) {
    return promise(deferred -> preload(director.library.model(Source.of(source)), deferred));
  }

  @JSExport
  public JSObject preloadMap(@Nullable JSObject given) {
    return promise(
        deferred -> {
          Source source = Source.of(given);
          preload(director.library.image(source.name(), source, true), deferred);
        });
  }

  @JSExport
  public void provide(@Nullable JSObject name, @Nullable JSObject source) {
    director.desk.provide(text(name, "name"), Source.of(source));
  }

  @JSExport
  public JSObject sourceOf(@Nullable JSObject name) {
    return director.desk.nextFiles().source(text(name, "name")).asGiven();
  }

  @JSExport
  public void cancel() {
    director.cancel();
  }

  @JSExport
  @JSProperty
  public JSObject getParts() {
    ResolvedScene scene = projector.main.scene;
    return JsJson.toJs(scene == null ? new ArrayList<>() : Replies.partNames(scene.instances()));
  }

  @JSExport
  @JSProperty
  public JSObject getTime() {
    return JsJson.toJs(projector.clock.seconds());
  }

  @JSExport
  @JSProperty
  public void setTime(@Nullable JSObject seconds) {
    projector.clock.set(number(seconds, "time"));
    director.loop.requestFrame();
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
      director.loop.requestFrame();
    }
  }

  @JSExport
  public void renderFrame() {
    director.loop.drawNow();
  }

  @JSExport
  public JSObject toBlob(@Nullable JSObject options) {
    return photograph(options, /* isPng= */ true);
  }

  @JSExport
  public JSObject toBitmap(@Nullable JSObject options) {
    return photograph(options, /* isPng= */ false);
  }

  @JSExport
  @JSProperty
  public JSObject getCanvas() {
    life.use();
    return host.canvas();
  }

  @JSExport
  public @Nullable JSObject pick(@Nullable JSObject x, @Nullable JSObject y) {
    director.catchUp();
    life.use();
    Pick pick = projector.pick(number(x, "x"), number(y, "y"));
    return pick == null ? null : Replies.pick(pick);
  }

  @JSExport
  public JSObject project(@Nullable JSObject point) {
    List<Object> xyz = Json.list(JsJson.toJava(point), "point");
    if (xyz.size() != 3) {
      throw Json.mismatch(xyz, "point", "three numbers");
    }
    return projector.project(
        new Vector3f(coordinate(xyz, 0), coordinate(xyz, 1), coordinate(xyz, 2)),
        new Camera(director.desk.look().get(Look.CAMERA)));
  }

  @JSExport
  public JSObject compare(
      @Nullable JSObject json, @Nullable JSObject split, @Nullable JSObject part) {
    return promise(
        deferred -> {
          Object look = lookJson(json);
          if (look == Json.NULL) {
            projector.endComparison();
          } else {
            projector.compare(
                Look.of(look),
                director.desk.nextFiles(),
                isGiven(split) ? number(split, "split") : 0.5,
                isGiven(part) ? text(part, "part") : null);
          }
          director.tryAgain();
          director.await(
              deferred,
              () -> projector.comparison == null || projector.comparison.showing().isSettled,
              kept -> kept.resolve(null));
        });
  }

  @JSExport
  public JSObject bakedMesh() {
    return promise(
        deferred ->
            director.whenSettled(
                deferred, kept -> kept.resolve(Replies.bakedMesh(projector.main.scene))));
  }

  @JSExport
  public JSObject modelData() {
    return promise(
        deferred ->
            director.whenSettled(
                deferred,
                kept -> {
                  ResolvedScene scene = projector.main.scene;
                  kept.resolve(scene == null ? null : ModelData.of(scene.model()));
                }));
  }

  private void preload(Load<?> load, Deferred deferred) {
    director.preloads.add(load, deferred);
    director.changed();
  }

  private void edit(Edit edit) {
    life.attributesSettled();
    director.desk.edit(edit, attributes.isLookStale());
    director.tryAgain();
  }

  private JSObject photograph(@Nullable JSObject options, boolean isPng) {
    return promise(
        deferred -> {
          Photo photo = new Photo(JsJson.toJava(options), isPng, projector);
          if (photo.needsTiles()) {
            JSObject look = director.desk.isIdle() ? getLook() : null;
            deferred.resolve(photo.inTiles(host.element(), options, look));
          } else {
            director.photograph(photo, deferred);
          }
        });
  }

  /** Runs the start of an asynchronous member, whose refusals reject rather than throw. */
  private JSObject promise(Consumer<Deferred> start) {
    Deferred deferred = Deferred.create();
    try {
      life.wake();
      start.accept(deferred);
    } catch (RuntimeException e) {
      deferred.reject(Failure.of(e));
    }
    return deferred.getPromise();
  }

  private static boolean isGiven(@Nullable JSObject value) {
    return JsJson.toJava(value) != Json.NULL;
  }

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
    Requests.checkSize(json == Json.NULL ? 0 : jsonLength(value));
    return json;
  }

  @JSBody(params = "value", script = "return JSON.stringify(value).length;")
  private static native int jsonLength(@Nullable JSObject value);
}
