package halflight.export.worker;

import halflight.export.SourceImage;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.platform.Failure;
import halflight.platform.ImageBitmap;
import halflight.platform.Promises;
import halflight.platform.WorkerReply;
import halflight.scene.Material;
import halflight.viewer.maps.MapConverter;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;

/** Gives each map as PNG or JPEG, which every engine and glTF read, with its settings applied. */
final class MapEncoder {
  private final Map<String, byte[]> encoded = new HashMap<>();
  private final Model model;
  private final Function<String, byte[]> named;

  MapEncoder(Model model, Function<String, byte[]> named) {
    this.model = model;
    this.named = named;
  }

  /** One at a time. A model's own that cannot be decoded is taken off the model, as on screen. */
  void prepare(Iterator<SourceImage> images, Runnable then) {
    while (images.hasNext()) {
      SourceImage image = images.next();
      byte[] file =
          image.isModelsOwn() ? image.texture().file() : named.apply(image.texture().name());
      if (!image.source().isPlain() || (file[0] != (byte) 0x89 && file[0] != (byte) 0xff)) {
        reencode(image, file, () -> ExportInputs.attempt(() -> prepare(images, then)));
        return;
      }
      encoded.put(image.key(), file);
    }
    then.run();
  }

  byte[] get(SourceImage image) {
    return Objects.requireNonNull(encoded.get(image.key()));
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
  static native JSPromise<Int8Array> encode(JSObject image, String type);

  private void reencode(SourceImage image, byte[] file, Runnable then) {
    String name = image.texture().name();
    Consumer<Failure> fail =
        cause -> WorkerReply.fail(Failure.of(name + ": " + cause.getMessage()));
    Promises.when(
        ImageBitmap.decode(Int8Array.fromJavaArray(file)),
        bitmap ->
            Promises.when(
                encode(
                    image.source().isPlain()
                        ? bitmap
                        : MapConverter.convert(bitmap, image.slot(), image.source()),
                    "image/png"),
                png -> {
                  encoded.put(image.key(), png.toJavaArray());
                  then.run();
                },
                fail),
        cause -> {
          if (image.isModelsOwn() && image.source().isPlain()) {
            drop(name);
            then.run();
          } else {
            fail.accept(cause);
          }
        });
  }

  private void drop(String name) {
    for (Part part : model.parts()) {
      Material material = part.material();
      for (String slot : List.copyOf(material.maps().keySet())) {
        if (Objects.requireNonNull(material.maps().get(slot)).name().equals(name)) {
          material.maps().remove(slot);
          material.lose(slot);
        }
      }
    }
  }
}
