package halflight.e2e.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.options.FilePayload;
import halflight.e2e.support.Comparison;
import halflight.e2e.support.Exported;
import halflight.e2e.support.Glb;
import halflight.e2e.support.HalfLight;
import halflight.e2e.support.Image;
import halflight.e2e.support.Looks;
import halflight.e2e.support.StudioPage;
import halflight.e2e.support.Tab;
import halflight.export.image.PngWriter;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A map slot's channel and invert, on screen and in exports. */
final class MapSettingsIT {
  /** Wider than one tile of the conversion, and with colour under clear texels. */
  private static final Image PACKED =
      Image.paint(
          2100,
          4,
          (x, y) -> ((x / 700 * 120) << 24) | ((x / 9) << 16) | ((60 * y) << 8) | (x % 200));

  private static final String MAPPED =
      "{'name': 'Card', 'pbrMetallicRoughness': {'metallicFactor': 0, 'baseColorTexture': {'index': 0}}}";

  @RegisterExtension final Tab tab = new Tab(StudioPage.small());

  @Test
  void theViewShowsWhatAnEditedImageWould() {
    tab.serve("card.glb", Glb.square().image(PACKED.png()).write(MAPPED));
    tab.serve("packed.png", PACKED.png());
    tab.serve("inverted.png", edited(argb -> argb ^ 0xffffff).png());
    tab.serve("alpha.png", edited(argb -> Image.grey(argb >>> 24)).png());
    // The images' alpha is data here, and would otherwise cut out.
    HalfLight view = tab.openHidden(Looks.CARD.with("surface.alpha", "opaque"));
    Image plain = view.picture(64);

    Image own = view.set("maps.color.invert", true).picture(64);
    assertFalse(Arrays.equals(plain.argb(), own.argb()));
    new Comparison("own, inverted", view.set("maps.color", "'inverted.png'").picture(64), own)
        .assertSame();

    Image alpha = view.set("maps.color", "'alpha.png'").picture(64);
    view.set("maps.color", "'packed.png'").set("parts.Card.maps.color.channel", "'a'");
    new Comparison("a part's, alpha", alpha, view.picture(64)).assertSame();
  }

  @Test
  void exportsHoldTheConvertedImagesOrTheConverter() throws IOException {
    StudioPage studio = StudioPage.open(tab);
    byte[] card = Glb.square().image(PACKED.png()).write(MAPPED);
    studio.choose("Open", new FilePayload("card.glb", "model/gltf-binary", card));
    studio.await("el.look.model === 'card.glb'");
    tab.serve("packed.png", PACKED.png());
    studio
        .view()
        .ready()
        .eval(
            "el.loadMap('height', new File([await (await fetch('packed.png')).blob()], 'p.png'))");
    studio.view().set("maps.color.invert", true).set("maps.height.channel", "'g'").ready();

    Map<String, byte[]> files = Exported.by(studio, "GLSL").entries();
    assertArrayEquals(
        edited(argb -> argb ^ 0xffffff).argb(),
        Image.decode(files.get("maps/Card_color.png")).argb());
    assertArrayEquals(
        edited(argb -> Image.grey((argb >> 8) & 0xff)).argb(),
        Image.decode(files.get("maps/Card_height.png")).argb());
    Map<String, byte[]> embed = Exported.by(studio, "Embed").entries();
    assertTrue(
        embed.containsKey("maps.js") && embed.containsKey("files/P.png"),
        embed.keySet().toString());
  }

  @Test
  void anEngineGetsDilatedCutOutsAndSixteenBitHeights() throws IOException {
    StudioPage studio = StudioPage.open(tab);
    byte[] leaf = Image.paint(4, 4, (x, y) -> x < 2 ? 0xff204010 : 0x00ffffff).png();
    String masked = MAPPED.replace("'name'", "'alphaMode': 'MASK', 'name'");
    studio.choose(
        "Open",
        new FilePayload("card.glb", "model/gltf-binary", Glb.square().image(leaf).write(masked)));
    studio.await("el.look.model === 'card.glb'");
    tab.serve("fine.png", PngWriter.writeGrey16(2, 1, new byte[] {0, 1, 0, 2}));
    studio
        .view()
        .ready()
        .eval("el.loadMap('height', new File([await (await fetch('fine.png')).blob()], 'h.png'))");
    studio.view().set("maps.height.invert", true).ready();

    Map<String, byte[]> files = Exported.by(studio, "GLSL").entries();
    assertArrayEquals(
        Image.paint(4, 4, (x, y) -> x < 2 ? 0xff204010 : 0x00204010).argb(),
        Image.decode(files.get("maps/Card_color.png")).argb());
    Raster heights =
        ImageIO.read(new ByteArrayInputStream(files.get("maps/Card_height.png"))).getRaster();
    assertArrayEquals(new int[] {65534, 65533}, heights.getSamples(0, 0, 2, 1, 0, new int[2]));
  }

  @Test
  void aModelIsExportedWithoutAnImageThatCannotBeDecoded() throws IOException {
    StudioPage studio = StudioPage.open(tab);
    byte[] card = Glb.square().image("GIF89a".getBytes(UTF_8)).write(MAPPED);
    studio.choose("Open", new FilePayload("card.glb", "model/gltf-binary", card));
    studio.await("el.look.model === 'card.glb'");
    studio.view().set("maps.color.invert", true);
    assertFalse(Exported.by(studio, "GLSL").entries().containsKey("maps/Card_color.png"));
  }

  private static Image edited(IntUnaryOperator edit) {
    return Image.paint(PACKED.width(), PACKED.height(), (x, y) -> edit.applyAsInt(PACKED.at(x, y)));
  }
}
