package halflight.export.worker;

import halflight.export.GltfPacking;
import halflight.export.SourceImage;
import halflight.export.image.PngWriter;
import halflight.io.image.HeightMap;
import halflight.io.image.Pixels;
import halflight.io.image.Png;
import halflight.io.image.TextureBudget;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.platform.ImageBitmap;
import halflight.scene.Material;
import halflight.viewer.maps.MapConverter;
import halflight.viewer.maps.PixelReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
  private final boolean isForEngine;

  /** For an engine, a cut-out's colour is spread into its clear texels. */
  MapEncoder(Model model, Function<String, byte[]> named, boolean isForEngine) {
    this.isForEngine = isForEngine;
    this.model = model;
    this.named = named;
  }

  /** One at a time, so that only one is ever held decoded. A packed one follows its members. */
  JSPromise<Object> encodeAll(Collection<SourceImage> images) {
    JSPromise<Object> done = JSPromise.resolve(this);
    for (SourceImage image : images) {
      done = done.flatThen(unused -> image.packed().isEmpty() ? encode(image) : pack(image));
    }
    return done;
  }

  private JSPromise<Object> encode(SourceImage image) {
    byte[] file =
        image.isModelsOwn() ? image.texture().file() : named.apply(image.texture().name());
    boolean isPngOrJpeg = file.length > 0 && (file[0] == (byte) 0x89 || file[0] == (byte) 0xff);
    encoded.put(image.key(), file);
    return !isPngOrJpeg || !image.source().isPlain() || (isDilated(image) && Png.mayHaveAlpha(file))
        ? reencode(image, file)
        : JSPromise.resolve(this);
  }

  private JSPromise<Object> pack(SourceImage image) {
    if (image.packed().stream().anyMatch(member -> get(member).length == 0)) {
      return JSPromise.resolve(drop(image));
    }
    JSPromise<Object> done = JSPromise.resolve(this);
    List<Pixels> members = new ArrayList<>();
    for (SourceImage member : image.packed()) {
      done =
          done.flatThen(unused -> PixelReader.read(get(member), TextureBudget.FULL_SIDE, false))
              .then(members::add, cause -> ExportInputs.fail(member.texture().name(), cause));
    }
    return done.flatThen(
            unused -> encode(MapConverter.bitmap(GltfPacking.texels(image, members)), "image/png"))
        .then(png -> encoded.put(image.key(), png.toJavaArray()));
  }

  /**
   * Those of the named images that {@link ImageBitmap#hasAlpha}. One that cannot be decoded is
   * refused later.
   */
  JSPromise<Set<String>> withAlpha(Collection<String> names) {
    Set<String> found = new HashSet<>();
    JSPromise<Boolean> done = JSPromise.resolve(true);
    for (String name : names) {
      done =
          done.flatThen(unused -> ImageBitmap.decode(Int8Array.fromJavaArray(named.apply(name))))
              .then(
                  image -> {
                    boolean hasAlpha = image.hasAlpha() && found.add(name);
                    image.close();
                    return hasAlpha;
                  },
                  cause -> false);
    }
    return done.then(unused -> found);
  }

  byte[] get(SourceImage image) {
    return Objects.requireNonNull(encoded.get(image.key()));
  }

  /** Takes an {@code ImageBitmap} or a promise of one, and keeps the colour of clear texels. */
  @JSBody(
      params = {"image", "type"},
      script =
          "return Promise.resolve(image).then(function(bitmap) {"
              + " var canvas = new OffscreenCanvas(bitmap.width, bitmap.height);"
              + " canvas.getContext('bitmaprenderer').transferFromImageBitmap(bitmap);"
              + " return canvas.convertToBlob({type: type, quality: 0.9}); })"
              + ".then(function(file) { return file.arrayBuffer(); })"
              + ".then(function(bytes) { return new Int8Array(bytes); });")
  static native JSPromise<Int8Array> encode(JSObject image, String type);

  private JSPromise<Object> reencode(SourceImage image, byte[] file) {
    String name = image.texture().name();
    JSPromise<HeightMap> heights = MapConverter.fineHeights(file, image.slot(), image.source());
    if (heights != null) {
      return heights.then(
          map ->
              encoded.put(
                  image.key(), PngWriter.writeGrey16(map.width(), map.height(), map.samples())),
          cause -> ExportInputs.fail(name, cause));
    }
    return PixelReader.read(file, TextureBudget.FULL_SIDE, /* isCutOut= */ false)
        .then(pixels -> MapConverter.convert(pixels, image.slot(), image.source()))
        .flatThen(
            pixels ->
                encode(
                        MapConverter.bitmap(isDilated(image) ? pixels.dilated() : pixels),
                        "image/png")
                    .then(
                        png -> encoded.put(image.key(), png.toJavaArray()),
                        cause -> ExportInputs.fail(name, cause)),
            cause ->
                JSPromise.resolve(
                    image.isModelsOwn() ? drop(image) : ExportInputs.fail(name, cause)));
  }

  /** The build has done that to a built-in's. */
  private boolean isDilated(SourceImage image) {
    return isForEngine && image.isCutOut() && !image.isBuiltIn();
  }

  /** As in the viewer, an embedded image that cannot be decoded is left out of the model. */
  private Model drop(SourceImage image) {
    encoded.put(image.key(), new byte[0]);
    String name = image.packed().isEmpty() ? image.texture().name() : "";
    for (Part part : model.parts()) {
      Material material = part.material();
      for (String slot : List.copyOf(material.maps().keySet())) {
        if (Objects.requireNonNull(material.maps().get(slot)).name().equals(name)) {
          material.maps().remove(slot);
          material.lose(slot);
        }
      }
    }
    return model;
  }
}
