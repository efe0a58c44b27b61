package halflight.viewer;

import halflight.file.Limits;
import halflight.look.param.AssetParam;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.mesh.read.Images;
import halflight.platform.Download;
import halflight.platform.ImageBitmap;
import halflight.render.MapImage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;

/** An image on its way in. */
final class ImageLoad extends Load<ImageBitmap> {
  private final Map<String, MapImage> uses = new LinkedHashMap<>();

  /** Kept for {@link #converted}: to post the decoded image to a worker would stall the page. */
  private @Nullable Blob encoded;

  ImageLoad(String name, Source source, Listener listener) {
    super(name, listener);
    if (!source.getUrl().isEmpty()) {
      fetch(source.getUrl(), (got, all) -> Limits.checkBytes(Math.max(got, all)), this::decode);
    } else if (admits(source)) {
      await(Download.read(source.getFiles().get(0).getFile()), this::decode);
    }
  }

  /** From a model's own file, whose reader has checked its size. */
  ImageLoad(String name, byte[] file, Listener listener) {
    super(name, listener);
    decodeMap(Int8Array.fromJavaArray(file));
  }

  private ImageLoad(String name, Listener listener) {
    super(name, listener);
  }

  /** Starts to load this map, which has been decoded, as a slot with these settings reads it. */
  ImageLoad converted(MapParam slot, MapSource source) {
    ImageLoad load = new ImageLoad(name, listener);
    Blob file = Objects.requireNonNull(encoded);
    load.await(
        ImageBitmap.decodeConverted(file, slot.name(), source.channel(), source.invert()),
        load::finish);
    return load;
  }

  /** The same instance for the same use, so that it is uploaded once. Null until it is decoded. */
  @Nullable MapImage sampled(boolean isColor, int wrapU, int wrapV, boolean isBlocky) {
    String use = isColor + " " + wrapU + " " + wrapV + isBlocky;
    if (value != null && !uses.containsKey(use)) {
      uses.put(use, new MapImage(value, isColor, wrapU, wrapV, isBlocky));
    }
    return uses.get(use);
  }

  private void decode(Int8Array file) {
    Images.checkSize(file.toJavaArray(), "the image");
    if (AssetParam.isPanorama(name)) {
      await(ImageBitmap.decodePanorama(file), this::finish);
    } else {
      decodeMap(file);
    }
  }

  private void decodeMap(Int8Array file) {
    encoded = ImageBitmap.blob(file);
    await(ImageBitmap.decode(encoded), this::finish);
  }
}
