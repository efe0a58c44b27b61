package halflight.e2e.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.e2e.support.Comparison;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.Tab;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A picture that is drawn in tiles is the picture that is drawn whole. */
final class TilesIT {
  @RegisterExtension static final Tab tab = new Tab();

  /** All that knows where a pixel is: gradient, dither, stars, floor, soft shadow and halo. */
  private static final String BASE_LOOK =
      """
      {'model': 'sphere', 'technique': 'plain', 'camera': {'distance': 4, 'elevation': 20},
       'lights': [{'azimuth': 30, 'elevation': 50, 'intensity': 6, 'size': 8, 'orbit': 10}],
       'backdrop': {'type': 'gradient', 'floor': 1, 'stars': 1}, 'display': {'bloom': 1}}""";

  private static final String WHOLE =
      """
      el.toBitmap(%s).then(bitmap => {
        const sheet = new OffscreenCanvas(bitmap.width, bitmap.height);
        sheet.getContext('2d').drawImage(bitmap, 0, 0);
        return sheet.convertToBlob();
      })""";

  private static HalfLight view;

  @BeforeAll
  static void open() {
    view = tab.openHidden(Looks.of(BASE_LOOK));
  }

  @Test
  void aTileIsThatPartOfTheWhole() {
    Image whole = view.picture("{width: 160, height: 120}");
    Image tile = view.png(WHOLE.formatted("{width: 160, height: 120, tile: [70, 10, 81, 55]}"));
    Comparison comparison = new Comparison("tile", whole.crop(70, 55, 81, 55), tile);
    // Another projection rounds otherwise, which moves a sample here and there.
    comparison.assertAlike(0, 0.97);
    comparison.assertAlike(2, 0.997);
  }

  @Test
  void aLargePngIsJoinedFromTiles() {
    // In tiles the halo comes from a small picture, which of such a sliver would be a few pixels.
    String dull = "{...el.look, display: {bloom: 0}}";
    for (String size : new String[] {"width: 4100, height: 31", "width: 31, height: 4100"}) {
      String options =
          "{" + size + ", transparent: " + size.endsWith("31") + ", look: " + dull + "}";
      new Comparison("tiles", view.png(WHOLE.formatted(options)), view.picture(options))
          .assertAlike(2, 0.997);
    }
  }

  @Test
  void aPngOfManySamplesIsReadInAWorkerAsItWasAtTheCall() {
    String options =
        """
        {width: 1500, height: 1400, samples: 2, transparent: true,
         look: {model: 'sphere', technique: 'plain', camera: {distance: 20}, lights: [{orbit: 10, shadow: false}]}}""";
    Image expected = view.png(WHOLE.formatted(options));
    view.eval("void (el.canvas.toBlob = () => { throw new Error('read on the page'); })");
    Image actual;
    try {
      actual = view.png("[el.toBlob(%s), el.time = 9][0]".formatted(options));
    } finally {
      view.eval("(delete el.canvas.toBlob, el.time = 0)");
    }
    new Comparison("worker", expected, actual).assertSame();
  }

  @Test
  void aTimeThatIsUndefinedIsThatOfTheCall() {
    String sliver = "{width: 2049, height: 4, time: %s}";
    Image actual =
        view.png("[el.toBlob(%s), el.time = 9][0]".formatted(sliver.formatted("undefined")));
    view.eval("el.time = 0");
    new Comparison("sliver", view.picture(sliver.formatted(0)), actual).assertSame();
  }

  @Test
  void anotherLookAndTimeLeaveTheViewAsItIs() {
    Object before = view.look();
    Image later = view.picture("{width: 48, time: 9, look: {...el.look, camera: {azimuth: 40}}}");
    assertEquals(before, view.look());
    assertEquals(0, view.number("el.time"));
    view.set("camera", "{azimuth: 40}").eval("el.time = 9");
    new Comparison("later", view.picture(48), later).assertSame();
    view.look(Looks.of(BASE_LOOK)).eval("el.time = 0");
  }
}
