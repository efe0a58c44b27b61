package halflight.viewer.load;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import halflight.io.image.ImageSize;
import halflight.io.image.TextureBudget;
import halflight.look.param.MapSource;
import halflight.platform.Download;
import halflight.platform.Failure;
import halflight.platform.ImageBitmap;
import halflight.platform.Promises;
import halflight.platform.WorkerJob;
import halflight.render.gl.Device;
import halflight.render.gl.MapImage;
import halflight.viewer.worker.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.Int8Array;

/** Loads a map or a panorama. */
public final class ImageLoad extends Load<ImageBitmap> {
  /**
   * What a worker is to make of a map.
   *
   * @param side the longest that it may have
   */
  record Use(String slot, MapSource source, int side, boolean isCutOut, int wrapU, int wrapV) {}

  /** Images of more texels than this take turns, so that memory never holds many of them. */
  private static final int LARGE = 4096 * 4096;

  /** Settles when the last large image has had its turn. */
  private static JSPromise<@Nullable Object> lastTurn = JSPromise.resolve(null);

  boolean isBuiltIn;

  private final Map<String, MapImage> uses = new LinkedHashMap<>();

  /** Kept for {@link #converted}: to post the decoded image to a worker would stall the page. */
  @Nullable Blob encoded;

  private @Nullable Boolean hasAlpha;

  private @Nullable WorkerJob job;
  private ImageSize size = new ImageSize(0, 0);
  private boolean isSixteenBit;

  /** Safari's decoder premultiplies, whatever it is asked, so that clear texels turn black. */
  private boolean losesClearColors;

  /** Whether the value only stands for the image, which is then to be had {@link #converted}. */
  private boolean isReleased;

  /** Whether it waits its turn however small it is, since there are too many like it. */
  private boolean takesTurns;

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

  ImageLoad(String name, Listener listener) {
    super(name, listener);
  }

  /**
   * The longest side that these images may keep, for the {@link TextureBudget}. Each that is longer
   * is released, or is never decoded whole.
   */
  static int fit(List<ImageLoad> images) {
    List<ImageSize> sizes = new ArrayList<>();
    for (ImageLoad image : images) {
      sizes.add(image.size);
    }
    int side = TextureBudget.side(sizes);
    for (ImageLoad image : images) {
      if (image.size.longerSide() > side) {
        image.release();
      }
    }
    return side;
  }

  /**
   * What a slot needs made of this map, or null if it will do as it is. Settings that would make no
   * difference are left out, so that slots share the result.
   */
  @Nullable Use use(
      String slot, MapSource source, int side, boolean isCutOut, int wrapU, int wrapV) {
    int whole = (int) size.longerSide();
    int fitted = Device.textureSide(Math.min(side, whole));
    if (isSixteenBit && slot.equals("height")) {
      return new Use(slot, source, fitted, false, wrapU, wrapV);
    }
    return source.isPlain() && !isReleased && fitted == whole && (isCutOut || !losesClearColors)
        ? null
        : new Use(
            source.isPlain() ? "color" : slot, source, fitted, isCutOut && fitted < whole, 0, 0);
  }

  /** Starts to load this map as a slot uses it. */
  ImageLoad converted(Use use) {
    ImageLoad load = new ImageLoad(name, listener);
    load.size = size;
    load.takesTurns = isReleased;
    JSObject message =
        conversion(
            Objects.requireNonNull(encoded),
            use.slot,
            use.source.channel(),
            use.source.invert(),
            use.side,
            use.isCutOut,
            use.wrapU,
            use.wrapV);
    load.decodeInTurn(
        () -> load.startWorker("maps.js", message, null),
        cause -> {
          // One of a model's own that was never decoded has turned out to be damaged.
          (isReleased && source == null ? this : load).fail(name + ": " + cause.getMessage());
        });
    return load;
  }

  /** The same instance for the same use, so that it is uploaded once. Null until it is decoded. */
  @Nullable MapImage sampled(boolean isColor, int wrapU, int wrapV, boolean isNearest) {
    String use = isColor + " " + wrapU + " " + wrapV + isNearest;
    if (value != null && !isReleased && !uses.containsKey(use)) {
      uses.put(use, new MapImage(value, isBuiltIn, isColor, wrapU, wrapV, isNearest));
    }
    return uses.get(use);
  }

  /** False until it is decoded. */
  boolean hasAlpha() {
    if (hasAlpha == null && value != null && encoded != null) {
      hasAlpha = value.hasAlpha();
    }
    return hasAlpha != null && hasAlpha;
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
      await(startWorker("hdr.js", file, file.getBuffer()), this::finish);
    } else {
      decodeMap(file);
    }
  }

  private void decodeMap(Int8Array file) {
    Blob blob = new Blob(JSArray.of(file));
    encoded = blob;
    byte[] bytes = file.toJavaArray();
    size = ImageSize.of(bytes);
    if (Bytes.matches(bytes, 1, "PNG")) {
      isSixteenBit = Bytes.matches(bytes, 24, "\20");
      losesClearColors = isSafari() && bytes.length > 25 && bytes[25] >= 4;
    }
    // Browsers do not say what is wrong with an image.
    decodeInTurn(
        () -> ImageBitmap.decode(blob),
        cause -> fail(name + ": it is damaged or cut short, or not a PNG, JPEG or WebP"));
  }

  /** It starts no sooner than the next microtask, and not at all if the load has ended by then. */
  private void decodeInTurn(Supplier<JSPromise<ImageBitmap>> decoder, Consumer<Failure> onFailure) {
    boolean isLarge = size.texels() > LARGE || takesTurns;
    JSPromise<ImageBitmap> image =
        (isLarge ? lastTurn : JSPromise.<@Nullable Object>resolve(null))
            .flatThen(
                unused ->
                    value == null && failure == null ? decoder.get() : JSPromise.resolve(value));
    if (isLarge) {
      lastTurn = image.then(unused -> null, unused -> null);
    }
    Promises.when(
        image,
        decoded -> {
          if (value == null && failure == null) {
            size = new ImageSize(decoded.getWidth(), decoded.getHeight());
            finish(decoded);
          }
        },
        cause -> {
          if (failure == null) {
            onFailure.accept(cause);
          }
        });
  }

  private JSPromise<ImageBitmap> startWorker(
      String script, JSObject message, @Nullable JSObject moved) {
    job = new WorkerJob(script);
    job.send(message, moved, () -> {});
    return job.result();
  }

  /** A user's file is first decoded all the same, so that a damaged one is refused. */
  private void release() {
    if (value != null || source == null) {
      if (source != null) {
        // While there are still texels to ask.
        hasAlpha();
      }
      isReleased = true;
      value = JSObjects.create();
      uses.clear();
    }
  }

  /** Every browser on iOS is Safari inside, and says so here. */
  @JSBody(script = "return navigator.vendor.startsWith('Apple');")
  private static native boolean isSafari();

  @JSBody(
      params = {"file", "slot", "channel", "invert", "side", "cutOut", "wrapU", "wrapV"},
      script =
          "return {file: file, slot: slot, channel: channel, invert: invert, side: side,"
              + " cutOut: cutOut, wrapU: wrapU, wrapV: wrapV};")
  private static native JSObject conversion(
      Blob file,
      String slot,
      String channel,
      boolean invert,
      int side,
      boolean cutOut,
      int wrapU,
      int wrapV);
}
