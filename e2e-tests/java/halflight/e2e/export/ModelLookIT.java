package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.build.generate.Spheres;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Glb;
import halflight.e2e.support.GltfValidator;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import halflight.export.ExportSubject;
import halflight.export.Subjects;
import halflight.export.model.GlbWriter;
import halflight.look.Look;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The Look that an exported model carries, as the element takes it. */
final class ModelLookIT {
  @RegisterExtension static final Tab tab = new Tab();

  @Test
  void aUsersMapsComeBackFromInsideTheFile(@TempDir Path folder) throws IOException {
    byte[] stripes = Image.paint(32, 16, (x, y) -> Image.grey(x / 2 % 2 * 255)).png();
    Look look =
        Looks.of(
            "{'model': 'sphere', 'technique': 'planet', 'parts': {'Sphere': {'maps': {'clouds': 'sky.png'}}}}");
    tab.serve("sky.png", stripes);
    HalfLight view = tab.openHidden(look);
    Image before = view.picture(64);
    byte[] glb =
        GlbWriter.standalone(
            new ExportSubject(
                "", look, Spheres.uvSphere(128, 64), image -> stripes, Subjects::source),
            done -> {});
    assertEquals(List.of(), GltfValidator.complaints(glb, folder));

    tab.serve("planet.glb", glb);
    view.look("{model: 'sphere'}").eval("el.loadModel('planet.glb')");
    assertEquals("model", view.eval("el.look.parts.Sphere.maps.clouds"));
    new Comparison("planet again", before, view.picture(64)).assertAlike(1, 0.99);
  }

  @Test
  void itNamesNoFileAndChangesOnlyWhatItHas() {
    serve(
        """
        {'technique': 'alien', 'model': 'other.glb', 'environment': {'map': 'room.hdr'},
         'animation': {'speed': 2, 'files': [{'file': 'walk.fbx'}]},
         'maps': {'color': '../private.png', 'normal': 'bark-normal'},
         'parts': {'Card': {'maps': {'height': {'file': 'a.png', 'invert': true}}}, 'Gone': {}}}""");
    HalfLight view = tab.openElement("hidden src=card.glb");
    Look expected = Subjects.preset("skin").withModel("card.glb");
    Look shown = Look.of(view.look());
    assertEquals(expected.get(Look.CAMERA).json(), shown.get(Look.CAMERA).json());
    assertEquals(
        List.of("none", 2, List.of()),
        view.eval("(l => [l.environment.map, l.animation.speed, l.animation.files])(el.look)"));
    assertEquals(
        List.of("card.glb", "alien", "model", "bark-normal"),
        view.eval("(l => [l.model, l.technique, l.maps.color, l.maps.normal])(el.look)"));
    assertEquals(Map.of("Card", Map.of("maps", Map.of("height", "model"))), shown.parts());
    assertEquals(
        view.eval("el.look.parts"), view.eval("(await el.preloadModel('card.glb')).look.parts"));
  }

  @Test
  void aPresetKeepsItsTechniqueAndLights() {
    serve("{'technique': 'alien', 'lights': [], 'parts': {'Card': {'plain': {'specular': 0}}}}");
    HalfLight view = tab.openElement("hidden preset=wax src=card.glb");
    assertEquals(
        List.of("translucent", 0, true),
        view.eval(
            "[el.look.technique, el.look.parts.Card.plain.specular, el.look.lights.length > 0]"));
  }

  @Test
  void aBadOneIsLeftOutWithAWarning() {
    serve("{'technique': 'glass'}");
    String warnings =
        tab.openHidden(Looks.of("{'model': 'sphere'}"))
            .eval("(await el.loadModel('card.glb')).warnings.join()")
            .toString();
    assertEquals(
        "The Look in the file is left out: technique",
        warnings.substring(0, warnings.indexOf(": expected")));
  }

  private static void serve(String look) {
    tab.serve(
        "card.glb",
        Glb.square()
            .edit("'scenes'", "'extras': {'halflight': " + look + "}, 'scenes'")
            .write("{'name': 'Card'}"));
  }
}
