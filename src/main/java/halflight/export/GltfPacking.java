package halflight.export;

import halflight.io.image.Pixels;
import halflight.look.Maps;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Puts maps where glTF wants them: opacity in the colour's alpha, metal in the roughness's blue,
 * and the specular map in an alpha of its own, which unlike a colour is linear.
 */
public final class GltfPacking {
  private static final int GREEN = 1;
  private static final int BLUE = 2;
  private static final int ALPHA = 3;

  private GltfPacking() {}

  /** A part's images, with none in a slot that glTF lacks but can pack. */
  static List<SourceImage> of(List<SourceImage> given) {
    List<SourceImage> images = new ArrayList<>(given);
    pack(images, Maps.COLOR, Maps.OPACITY);
    pack(images, Maps.ROUGHNESS, Maps.METALLIC);
    pack(images, Maps.SPECULAR, Maps.SPECULAR);
    return images;
  }

  /**
   * Makes a packed image from its members, whose own settings have been applied. The rest is white.
   */
  public static Pixels texels(SourceImage image, List<Pixels> members) {
    int width = members.stream().mapToInt(Pixels::width).max().orElseThrow();
    int height = members.stream().mapToInt(Pixels::height).max().orElseThrow();
    Pixels packed = new Pixels(width, height, new byte[4 * width * height]);
    Arrays.fill(packed.rgba(), (byte) 255);
    for (int i = 0; i < members.size(); i++) {
      MapParam slot = image.packed().get(i).slot();
      if (slot == Maps.COLOR) {
        for (int channel = 0; channel < ALPHA; channel++) {
          copy(members.get(i), channel, packed, channel);
        }
      } else if (slot == Maps.METALLIC) {
        copy(members.get(i), BLUE, packed, BLUE);
      } else {
        copy(members.get(i), GREEN, packed, slot == Maps.ROUGHNESS ? GREEN : ALPHA);
      }
    }
    return packed;
  }

  private static void pack(List<SourceImage> images, MapParam into, MapParam added) {
    List<SourceImage> members =
        images.stream().filter(image -> image.slot() == into || image.slot() == added).toList();
    if (members.stream().anyMatch(image -> image.slot() == added)) {
      SourceImage first = members.get(0);
      images.removeIf(image -> image.slot() == into || image.slot() == added);
      // An ORM map is packed already.
      boolean isPacked =
          into == Maps.ROUGHNESS && members.size() == 2 && first.key().equals(members.get(1).key());
      images.add(
          isPacked
              ? first
              : new SourceImage(
                  first.texture(), into, MapSource.of(first.source().file()), members));
    }
  }

  /** By the nearest texel, where the sizes differ. */
  private static void copy(Pixels from, int fromChannel, Pixels to, int toChannel) {
    for (int y = 0; y < to.height(); y++) {
      int row = y * from.height() / to.height() * from.width();
      for (int x = 0; x < to.width(); x++) {
        to.rgba()[4 * (y * to.width() + x) + toChannel] =
            from.rgba()[4 * (row + x * from.width() / to.width()) + fromChannel];
      }
    }
  }
}
