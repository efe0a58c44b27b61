package halflight.viewer.load;

import halflight.io.file.Limits;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.platform.Download;
import halflight.platform.Failure;
import halflight.platform.ImageBitmap;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import halflight.render.gl.MapImage;
import halflight.viewer.worker.Source;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;

/** Loads a map or a panorama. */
public final class ImageLoad extends Load<ImageBitmap> {
  private final Map<String, MapImage> uses = new LinkedHashMap<>();

  /** Kept for {@link #converted}: to post the decoded image to a worker would stall the page. */
  private @Nullable Blob encoded;

  private @Nullable WorkerJob job;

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
    load.decodeInWorker(
        "maps.js",
        conversion(Objects.requireNonNull(encoded), slot.name(), source.channel(), source.invert()),
        null);
    return load;
  }

  /** The same instance for the same use, so that it is uploaded once. Null until it is decoded. */
  @Nullable MapImage sampled(boolean isColor, int wrapU, int wrapV, boolean isNearest) {
    String use = isColor + " " + wrapU + " " + wrapV + isNearest;
    if (value != null && !uses.containsKey(use)) {
      uses.put(use, new MapImage(value, isColor, wrapU, wrapV, isNearest));
    }
    return uses.get(use);
  }

  /** Why the image cannot go where a panorama, or else a map, is wanted; null if it can. */
  @Nullable Failure kindMismatch(boolean wantsPanorama) {
    if (value == null || wantsPanorama == (encoded == null)) {
      return null;
    }
    return Failure.of(
        name
            + (wantsPanorama
                ? ": it is an ordinary image, and the environment takes an .hdr or .exr"
                : ": it is a Radiance panorama or OpenEXR, which only the environment takes"));
  }

  @Override
  void cancel() {
    super.cancel();
    if (job != null) {
      job.cancel();
    }
  }

  private void decode(Int8Array file) {
    if (ImageHeader.isPanorama(file.toJavaArray())) {
      decodeInWorker("hdr.js", file, file.getBuffer());
    } else {
      decodeMap(file);
    }
  }

  private void decodeMap(Int8Array file) {
    encoded = new Blob(JSArray.of(file));
    // Browsers do not say what is wrong with an image.
    Promises.when(
        ImageBitmap.decode(encoded),
        this::finish,
        cause -> fail(name + ": it is damaged or cut short, or not a PNG, JPEG or WebP"));
  }

  private void decodeInWorker(String script, JSObject message, @Nullable JSObject moved) {
    job = new WorkerJob(script);
    job.send(message, moved, () -> {});
    await(job.result(), this::finish);
  }

  @JSBody(
      params = {"file", "slot", "channel", "invert"},
      script = "return {file: file, slot: slot, channel: channel, invert: invert};")
  private static native JSObject conversion(Blob file, String slot, String channel, boolean invert);
}
