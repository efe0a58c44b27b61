package halflight.e2e.element;

import static halflight.e2e.support.Looks.CARD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Route;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Tab;
import halflight.io.hdr.Radiance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Files that a page holds itself: {@code provide}, the preloads, and going back after a failure.
 */
final class ProvidedFilesIT {
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;

  @RegisterExtension static final Tab TAB = new Tab();
  private static HalfLight view;

  @BeforeAll
  static void open() {
    TAB.serve("card.glb", Glb.card("Card"));
    TAB.serve("eyes.glb", Glb.card("Eyes"));
    TAB.serve(
        "face.obj",
        "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nusemtl Face\nf 1 2 3\nusemtl Eyes\nf 1 3 4");
    TAB.serve("red.png", Image.paint(2, 2, (x, y) -> RED).png());
    TAB.serve("blue.png", Image.paint(2, 2, (x, y) -> BLUE).png());
    TAB.serve("room.hdr", Radiance.file(8, 4, true, (x, y) -> new double[] {1, 1, 1}));
    view = TAB.openElement("src=card.glb");
    // Every file has the same name, size and date. Each read by a worker or a decoder is counted.
    run(
        """
        window.file = async (url, name) => {
          const bytes = await (await fetch(url)).blob();
          return new File([bytes, new Uint8Array(name.endsWith('png') ? 999 - bytes.size : 0)], name, {lastModified: 1});
        };
        window.outcome = promise => promise.then(() => 'done', e => e.name);
        const decode = createImageBitmap;
        window.createImageBitmap = (...all) => (reads++, decode(...all));
        window.Worker = class extends Worker { constructor(url) { super(url); reads++; } };
        for (const type of ['change', 'error', 'progress']) el.addEventListener(type, e => events.push(e));
        window.seen = type => events.filter(e => e.type === type).map(e => e.detail);
        window.events = [];""");
  }

  @BeforeEach
  void reset() {
    view.look(CARD).ready().eval("el.cancel(), window.reads = 0, events.length = 0");
  }

  private static Object run(String statements) {
    return view.eval("(async () => { " + statements + " })()");
  }

  @Test
  void preloadsChangeNothingAndAreUsedWithoutASecondRead() {
    view.set("technique", "'skin'").ready().eval("events.length = 0");
    assertEquals(
        List.of(List.of("Face", "Eyes"), List.of("Eyes"), 2, List.of("Card"), 0, true, 3),
        run(
            """
            window.all = [await file('face.obj', 'a.obj'), await file('red.png', 'a.png'), 'room.hdr'];
            const [info] = await Promise.all([el.preloadModel(all[0]), el.preloadMap(all[1]), el.preloadMap(all[2])]);
            return [info.parts, info.plainParts, info.triangles, el.parts, seen('change').length,
              seen('progress').length > 0, reads];"""));

    view.set("camera.azimuth", 1).ready().set("technique", "'plain'").ready();
    run(
        """
        ['m.obj', 'c.png', 'e.hdr'].forEach((name, i) => el.provide(name, all[i]));
        el.look = {...el.look, model: 'm.obj', maps: {color: 'c.png'}, environment: {map: 'e.hdr'}};""");
    assertEquals(List.of(List.of("Face", "Eyes"), 3), view.ready().eval("[el.parts, reads]"));
    assertEquals(RED, view.picture(32).at(16, 16));
    assertEquals(6, view.number("(await el.bakedMesh()).indices.length"));
  }

  @Test
  void preloadsThatFailOrAreAbortedRejectAndFireNoError() {
    assertEquals(
        List.of("a.glb: the file is empty", "AbortError,done,done", "AbortError,AbortError", 0),
        run(
            """
            const reason = await el.preloadModel(new File([], 'a.glb')).catch(e => e.message);
            const overlap = await Promise.all(
              [el.preloadModel('eyes.glb'), el.preloadMap('red.png'), el.preloadModel('card.glb')].map(outcome));
            const cancelled = [el.preloadModel('eyes.glb'), el.preloadMap('blue.png')].map(outcome);
            el.cancel();
            return [reason, '' + overlap, '' + await Promise.all(cancelled), seen('error').length];"""));
  }

  @Test
  void preloadThatNoLookUsedIsDropped() {
    for (String drop : List.of("el.cancel()", "el.set('maps.color', 'blue.png')")) {
      assertEquals(
          1,
          run(
              "await el.preloadMap('red.png'); %s; await el.ready;".formatted(drop)
                  + " reads = 0; await el.preloadMap('red.png'); return reads;"),
          drop);
    }
  }

  @Test
  void filesOfOneNameSizeAndDateAreToldApart() {
    for (String color : List.of("red", "blue")) {
      run(
          "el.provide('a.png', window.given = await file('%s.png', 'a.png'));".formatted(color)
              + " el.set('maps.color', 'a.png');");
      assertEquals(color.equals("red") ? RED : BLUE, view.picture(32).at(16, 16));
      assertEquals(true, view.eval("el.sourceOf('a.png')[0] === given"));
    }
  }

  @Test
  void badFileUnderTheNameOfAGoodOneGoesWithItsLookAndOtherEditsStay() {
    run("el.provide('a.png', window.good = await file('red.png', 'a.png'));");
    view.set("maps.color", "'a.png'").ready();
    assertEquals(
        List.of("a.png", true, true, 30, 2),
        run(
            """
            el.provide('a.png', new File(['cut short'], 'other.png'));
            el.look = {...el.look, camera: {fov: 50}};
            el.set('skin.glow', 2);
            const error = await el.ready.catch(e => e);
            await el.ready;
            return [error.file, seen('change').at(-1).error === error, el.sourceOf('a.png')[0] === good,
              el.look.camera.fov, el.look.skin.glow];"""));
    assertEquals(RED, view.picture(32).at(16, 16));
    assertEquals(1, view.number("seen('error').length"));
  }

  @Test
  void cancelTakesBackALookAndItsFilesAtOnce() {
    assertEquals(
        List.of("AbortError", true, 30),
        run(
            """
            const before = el.sourceOf('card.glb');
            el.provide('card.glb', await file('eyes.glb', 'card.glb'));
            el.look = {...el.look, camera: {fov: 50}};
            el.cancel();
            return [seen('change').at(-1).error.name, el.sourceOf('card.glb') === before, el.look.camera.fov];"""));
    assertEquals(List.of("Card"), view.ready().eval("el.parts"));
  }

  @Test
  void editThatFailsWhileAModelLoadsDoesNotTakeTheModelWithIt() {
    List<Route> held = new ArrayList<>();
    TAB.page().context().route("**/slow.glb", held::add);
    run(
"""
window.loading = el.loadModel('slow.glb');
el.provide('a.png', new File([], 'a.png'));
el.set('maps.color', 'a.png');
await el.ready.catch(() => {});""");
    TAB.page().waitForCondition(() -> held.size() == 1);
    held.get(0).fulfill(new Route.FulfillOptions().setBodyBytes(Glb.card("Slow")));
    assertEquals(List.of("Slow"), view.eval("(await loading).parts"));
  }

  @Test
  void bytesSayWhatAFileIsWhateverItsName() {
    // A blob: URL, a Blob, a name with no extension, and a name that lies.
    List<String> forms =
        List.of(
            "URL.createObjectURL(blob)",
            "blob",
            "new File([blob], 'download')",
            "new File([blob], url === 'red.png' ? 'a.hdr' : 'a.png')");
    for (String form : forms) {
      assertEquals(
          List.of(List.of("Face", "Eyes"), List.of("Eyes"), true),
          run(
"""
const given = url => fetch(url).then(r => r.blob()).then(blob => %s);

const obj = await el.loadModel(await given('face.obj'));
const glb = await el.loadModel(await given('eyes.glb'));
await el.loadMap('environment', await given('room.hdr'));
await el.loadMap('color', await given('red.png'));
el.look = el.look;
await el.ready;
return [obj.parts, glb.parts, el.look.environment.map.endsWith('.hdr')];"""
                  .formatted(form)),
          form);
      assertEquals(RED, view.picture(32).at(16, 16), form);
    }
  }

  @Test
  void lookAtABlobUrlFindsItsFilesBesideThePage() {
    view.eval(
        "void (el.look = URL.createObjectURL(new Blob([JSON.stringify({...el.look, maps: {color: 'blue.png'}})])))");
    assertEquals(BLUE, view.ready().picture(32).at(16, 16));
    view.eval("void (el.look = null)");
    view.ready();
  }

  @Test
  void fileThatIsNoImageIsNamedWithTheTrueCause() {
    String svg = "'<?xml version=\"1.0\"?><svg xmlns=\"http://www.w3.org/2000/svg\"/>'";
    String png = "(await (await fetch('red.png')).blob())";
    Map<String, String> causes =
        Map.of(
            "",
            "the file is empty",
            svg,
            "it is an SVG drawing",
            "'<!doctype html><html><svg></svg>'",
            "it is an HTML page",
            png + ".slice(0, 40)",
            "it is damaged or cut short",
            "'v/1\\x01'",
            "the file is cut short");
    Object before = view.look();
    causes.forEach(
        (content, cause) -> {
          for (String call :
              List.of(
                  "el.loadMap('color', bad)",
                  "el.loadMap('environment', bad)",
                  "el.preloadMap(bad)",
                  "(el.provide('a.png', bad), el.set('maps.normal', 'a.png'), el.ready)")) {
            assertRefused(
                "const bad = new File([%s], 'a.png'); return %s".formatted(content, call),
                "a.png: " + cause);
          }
        });
    assertRefused(
        "return el.loadModel(new File([" + svg + "], 'a.svg'))", "a.svg: it is an SVG drawing");
    assertRefused("return el.loadModel(new File([], 'a.png'))", "a.png: the file is empty");
    assertRefused("return el.loadMap('color', 'room.hdr')", "room.hdr: it is a Radiance panorama");
    assertRefused(
        "return el.loadMap('environment', 'red.png')", "red.png: it is an ordinary image");
    assertRefused(
        "el.provide('a.hdr', 'red.png'); el.set('environment.map', 'a.hdr'); return el.ready",
        "a.hdr: it is an ordinary image");
    assertEquals(before, view.ready().look());
  }

  private static void assertRefused(String statements, String start) {
    String message = (String) run(statements + ".then(() => 'accepted', e => e.message);");
    assertTrue(message.startsWith(start), statements + ": " + message);
  }

  @Test
  void preloadSaysWhichFilesItUsedAndLacks() {
    assertEquals(
        List.of(List.of("a.obj"), List.of("a.mtl")),
        run(
"""
const info = await el.preloadModel(new File(['mtllib a.mtl\\n', await file('face.obj', 'a.obj')], 'a.obj'));
return [info.files, info.missing];"""));
    assertEquals(
        List.of("a.bin"),
        run(
"""
const gltf = {asset: {version: '2.0'}, scenes: [{nodes: [0]}], nodes: [{mesh: 0}],
  meshes: [{primitives: [{attributes: {POSITION: 0}}]}], buffers: [{uri: 'a.bin', byteLength: 36}],
  accessors: [{bufferView: 0, componentType: 5126, type: 'VEC3', count: 3}], bufferViews: [{buffer: 0, byteLength: 36}]};
return el.preloadModel(new File([JSON.stringify(gltf)], 'a.gltf')).catch(e => e.missing);"""));
  }

  @Test
  void cameraStaysWhereTheUserLeftItWhileAModelLoaded() {
    assertEquals(
        List.of(true, true),
        run(
"""
const loading = el.loadModel('eyes.glb');
el.set('camera.azimuth', 10);
el.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft'}));
const turned = el.look.camera.azimuth;
await loading;
return [turned !== 10, el.look.camera.azimuth === turned];"""));
  }

  @Test
  void editsMadeBeforeAModelHasComeHold() {
    List<String> starts =
        List.of(
            "other.src = 'eyes.glb';",
            "other.src = 'eyes.glb'; document.body.append(other); await 0;",
            "other.loadModel('eyes.glb');");
    for (String start : starts) {
      assertEquals(
          List.of("eyes.glb", "red.png", "skin"),
          run(
              """
              const other = Object.assign(document.createElement('half-light'), {hidden: true});
              %s
              other.set('maps.color', 'red.png');
              other.set('parts.Eyes.technique', 'skin');
              await other.ready;
              other.remove();
              return [other.look.model, other.look.maps.color, other.look.parts.Eyes.technique];"""
                  .formatted(start)),
          start);
    }
  }
}
