package halflight.io;

import static halflight.io.file.NamedBytes.ofText;
import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.io.file.NamedBytes;
import halflight.scene.Material;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the pixels of an OBJ's or an FBX's maps decide. Texels are ARGB, in hex. */
final class InspectedMapsTest {
  private static final String GREYS = "ff404040 ffc9c9c9";
  private static final String NORMALS = "ff8080ff ffb080f0";
  private static final String PHOTO = "ff905030 ff306020";

  @ParameterizedTest
  @CsvSource({
    "ff20a020 00000000, 0.5",
    "ff20a020 8020a020 00000000 00000000, 0.5",
    "ff20a020 ff000000, 0",
    "0020a020 00000000, 0", // An exporter's unused channel.
    "6020a020 9020a020 7020a020 00000000 ff000000, 0" // Gloss.
  })
  void aColourMapCutsOutIfItsAlphaIsAMask(String texels, float cutoff) {
    NamedBytes image = image("a.png", texels);
    assertEquals(cutoff, obj(1, "map_Kd a.png", image).alphaCutoff());
    assertEquals(cutoff, fbx("DiffuseColor", image).alphaCutoff());
  }

  @Test
  void clearTexelsThatNoTriangleShowsDoNotCount() {
    NamedBytes image = image("a.png", "ff20a020 00000000");
    assertEquals(0, obj(0.45, "map_Kd a.png", image).alphaCutoff());
    assertEquals(0.5, obj(0.45, "map_Kd -s 2 1 a.png", image).alphaCutoff());
  }

  @ParameterizedTest
  @CsvSource({
    "bump, Bump, Image_2.png, " + NORMALS + ", normal",
    "bump, Bump, a.png, ff8080ff ff000000 ff000000, normal",
    "bump, Bump, northern.png, " + GREYS + ", height",
    "norm, NormalMap, a_normal.png, " + GREYS + ", height",
    "disp, DisplacementColor, a.png, " + NORMALS + ", normal",
    "bump, Bump, a.png, " + PHOTO + ", height",
    "bump, Bump, a_nrm.png, ff808000 ffb08000, normal",
    "norm, NormalMap, a.png, " + PHOTO + ", normal"
  })
  void reliefGoesByItsPixelsAndOnlyThenByItsInputOrName(
      String statement, String input, String name, String texels, String slot) {
    NamedBytes image = image(name, texels);
    assertEquals(Set.of(slot), obj(1, statement + " " + name, image).maps().keySet());
    assertEquals(Set.of(slot), fbx(input, image).maps().keySet());
  }

  @Test
  void aBumpThatHoldsNormalsKeepsItsStrengthAndLeavesRoomForHeights() {
    NamedBytes[] images = {image("a.png", NORMALS), image("b.png", GREYS)};
    Material both = obj(1, "bump -bm 0.5 a.png\ndisp b.png", images);
    assertEquals(
        Map.of("normal", "a.png", "height", "b.png"),
        Map.of(
            "normal",
            both.maps().get("normal").name(),
            "height",
            both.maps().get("height").name()));
    assertEquals(0.5, both.normalScale());
    assertEquals(1, obj(1, "bump -bm 0.5 b.png", images).normalScale());
  }

  private static NamedBytes image(String name, String texels) {
    return Loads.png(
        name,
        Stream.of(texels.split(" ", -1)).mapToInt(t -> Integer.parseUnsignedInt(t, 16)).toArray());
  }

  /** A square whose u runs from 0 to {@code right}. */
  private static Material obj(double right, String statements, NamedBytes... images) {
    String obj =
        "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt %s 0\nf 1/1 2/2 3/2 4/1";
    Stream<NamedBytes> pair =
        Stream.of(
            ofText("a.obj", obj.formatted(right)), ofText("a.mtl", "newmtl m\n" + statements));
    NamedBytes[] files = Stream.concat(pair, Stream.of(images)).toArray(NamedBytes[]::new);
    return Loads.read(files).parts().get(0).material();
  }

  private static Material fbx(String input, NamedBytes image) {
    FbxSample file = FbxSample.of(FbxSample.SQUARE + FbxSample.SQUARE_UVS).material();
    return Loads.read(file.texture(input, image).binary()).parts().get(0).material();
  }
}
