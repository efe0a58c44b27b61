package halflight.viewer.load;

import halflight.io.file.Limits;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.platform.Download;
import halflight.platform.Failure;
import halflight.platform.ImageBitmap;
import halflight.render.MapImage;
import halflight.viewer.worker.Source;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;

/** Loads a map or a panorama. */
public final class ImageLoad extends Load<ImageBitmap> {
  private final Map<String, MapImage> uses = new LinkedHashMap<>();

  /** Kept for {@link #converted}: to post the decoded image to a worker would stall the page. */
  private @Nullable Blob encoded;

  ImageLoad(String name, Source source, boolean reportsProgress, Listener listener) {
    super(name, listener);
    this.source = source;
    Download.Progress progress =
        (received, total) -> {
          Limits.checkBytes(Math.max(received, total));
          if (reportsProgress) {
            listener.progress("load", received / Math.max(received, total));
          }
        };
    if (!source.getUrl().isEmpty()) {
      fetch(source.getUrl(), progress, this::decode);
    } else if (admits(source)) {
      await(
          Download.read(source.getFiles().get(0).getFile()),
          bytes -> {
            progress.arrived(1, 1);
            decode(bytes);
          });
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

  /** Why the image cannot go where a panorama, or else a map, is wanted; null if it can. */
  @Nullable Failure misfit(boolean wantsPanorama) {
    if (value == null || wantsPanorama == (encoded == null)) {
      return null;
    }
    return Failure.of(
        name
            + (wantsPanorama
                ? ": it is an ordinary image, and the environment takes a Radiance .hdr"
                : ": it is a Radiance panorama, which only the environment takes"));
  }

  private void decode(Int8Array file) {
    if (ImageHeader.isPanorama(file.toJavaArray())) {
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
