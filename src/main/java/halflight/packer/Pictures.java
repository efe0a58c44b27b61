package halflight.packer;

import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.Texture;
import halflight.platform.ImageBitmap;
import halflight.platform.Later;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Turns maps into PNG unless they are PNG or JPEG, the two that every engine and glTF read. */
final class Pictures {
  private final Deque<Runnable> steps = new ArrayDeque<>();

  private Pictures() {}

  /** In place, one image at a time. A model's own that cannot be decoded goes, as on screen. */
  static void makePortable(Model model, Map<String, byte[]> named, Runnable then) {
    Pictures pictures = new Pictures();
    Map<String, byte[]> own = new HashMap<>();
    for (Part part : model.parts()) {
      part.material().maps().values().forEach(map -> own.put(map.name(), map.file()));
    }
    own.forEach((name, file) -> pictures.add(file, png -> replace(model, name, png)));
    named.forEach((name, file) -> pictures.add(file, png -> named.put(name, png)));
    pictures.steps.add(then);
    pictures.next();
  }

  /** Takes an {@code ImageBitmap} or a promise of one, and keeps the colour of clear texels. */
  @JSBody(
      params = {"image", "type"},
      script =
          "return Promise.resolve(image).then(function(bitmap) {"
              + " var sheet = new OffscreenCanvas(bitmap.width, bitmap.height);"
              + " sheet.getContext('bitmaprenderer').transferFromImageBitmap(bitmap);"
              + " return sheet.convertToBlob({type: type, quality: 0.9}); })"
              + ".then(function(file) { return file.arrayBuffer(); })"
              + ".then(function(bytes) { return new Int8Array(bytes); });")
  static native Later<Int8Array> encode(JSObject image, String type);

  private void add(byte[] file, Consumer<byte[]> take) {
    if (file.length == 0 || file[0] == (byte) 0x89 || file[0] == (byte) 0xff) {
      return;
    }
    Consumer<byte[]> done = take.andThen(unused -> next());
    steps.add(
        () ->
            encode(ImageBitmap.decode(Int8Array.fromJavaArray(file)), "image/png")
                .await(png -> done.accept(png.toJavaArray()), failure -> done.accept(new byte[0])));
  }

  private void next() {
    Stock.attempt(steps.remove());
  }

  private static void replace(Model model, String name, byte[] png) {
    for (Part part : model.parts()) {
      Map<String, Texture> maps = part.material().maps();
      maps.values().removeIf(map -> png.length == 0 && map.name().equals(name));
      maps.replaceAll((slot, map) -> map.name().equals(name) ? map.withImage(name, png) : map);
    }
  }
}
