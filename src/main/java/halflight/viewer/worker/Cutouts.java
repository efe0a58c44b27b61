package halflight.viewer.worker;

import halflight.bake.Cutout;
import halflight.mesh.Part;
import halflight.platform.ImageBitmap;
import halflight.platform.Promises;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;

/** The alpha of the parts' colour maps, on its way to the bake. */
final class Cutouts {
  /** Enough for rays: they need a leaf's outline, but not its fine detail. */
  private static final int SIDE = 256;

  private final List<Part> parts;

  /** By the texture's name. */
  private final Map<String, Cutout> images = new HashMap<>();

  private int awaited;
  private @Nullable Consumer<List<Cutout>> callback;

  /** It has taken what it needs of the images by the time that it returns. */
  Cutouts(List<Part> parts) {
    this.parts = parts;
    JSPromise<Cutout> last = JSPromise.resolve(Cutout.NONE);
    for (Part part : parts) {
      Texture map = mapOf(part);
      if (map != null && images.put(map.name(), Cutout.NONE) == null) {
        awaited++;
        Blob file = new Blob(JSArray.of(Int8Array.fromJavaArray(map.file())));
        // One after another, so that only one is ever held decoded.
        last =
            last.flatThen(unused -> ImageBitmap.decode(file))
                .then(image -> of(image, "a", false))
                // The page warns of an image that it cannot decode, and draws the part whole.
                .catchError(failure -> Cutout.NONE);
        Promises.when(last, cutout -> arrived(map, cutout), failure -> {});
      }
    }
  }

  /** Goes on with one for each part. */
  void await(Consumer<List<Cutout>> then) {
    callback = then;
    if (awaited == 0) {
      List<Cutout> cutouts = new ArrayList<>();
      for (Part part : parts) {
        Texture map = mapOf(part);
        cutouts.add(map == null ? Cutout.NONE : images.getOrDefault(map.name(), Cutout.NONE));
      }
      then.accept(cutouts);
    }
  }

  private void arrived(Texture map, Cutout cutout) {
    images.put(map.name(), cutout);
    if (--awaited == 0 && callback != null) {
      await(callback);
    }
  }

  private static @Nullable Texture mapOf(Part part) {
    return part.material().alphaCutoff() > 0 ? part.material().maps().get("color") : null;
  }

  /** Closes the image. */
  static Cutout of(ImageBitmap image, String channel, boolean invert) {
    int offset = "rgba".indexOf(channel);
    Int8Array texels = image.resized(SIDE, SIDE);
    image.close();
    byte[] alpha = new byte[SIDE * SIDE];
    for (int i = 0; i < alpha.length; i++) {
      alpha[i] = (byte) (texels.get(4 * i + offset) ^ (invert ? 255 : 0));
    }
    return new Cutout(SIDE, SIDE, alpha);
  }
}
