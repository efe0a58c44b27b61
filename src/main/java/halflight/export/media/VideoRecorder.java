package halflight.export.media;

import halflight.platform.Promises;
import halflight.platform.Resolver;
import halflight.platform.WorkerReply;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;

/** Encodes frames as H.264 in MP4, which plays anywhere; or as WebM where the browser cannot. */
public final class VideoRecorder {
  private static final String LIBRARY = "vendor/mediabunny.js";

  /** Generous, since a dim gradient is the first thing that a codec turns into bands. */
  private static final double BITS_A_PIXEL = 0.3;

  private static final double LEAST_BITRATE = 1e6;

  private @Nullable JSObject reel;

  public void add(CapturedFrame take) {
    JSObject started = reel;
    if (started == null) {
      open(take);
      return;
    }
    Promises.when(
        encode(started, take, Turntable.FRAMES_A_SECOND),
        unused -> {
          if (take.isLast()) {
            Promises.when(finish(started), WorkerReply::done, WorkerReply::fail);
          } else {
            WorkerReply.taken();
          }
        },
        WorkerReply::fail);
  }

  private void open(CapturedFrame first) {
    int rate = Turntable.FRAMES_A_SECOND;
    int bitrate =
        (int) (LEAST_BITRATE + BITS_A_PIXEL * first.getWidth() * first.getHeight() * rate);
    Promises.when(
        start(Resolver.module(LIBRARY), first.getWidth(), first.getHeight(), rate, bitrate),
        started -> {
          reel = started;
          add(first);
        },
        WorkerReply::fail);
  }

  @JSBody(
      params = {"library", "width", "height", "rate", "bitrate"},
      script =
          "return library.then(function(lib) {"
              + " var size = {width: width, height: height, bitrate: bitrate};"
              + " return lib.getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], size).then(function(codec) {"
              + "  if (!codec) throw new Error(isSecureContext"
              + "   ? 'this browser cannot encode a video of ' + width + ' × ' + height"
              + "   : 'a browser encodes video only for a page on https or localhost');"
              + "  var format = codec === 'avc'"
              + "   ? new lib.Mp4OutputFormat({fastStart: 'in-memory'}) : new lib.WebMOutputFormat();"
              + "  var output = new lib.Output({format: format, target: new lib.BufferTarget()});"
              + "  var source = new lib.VideoSampleSource({codec: codec, bitrate: bitrate});"
              + "  output.addVideoTrack(source, {frameRate: rate});"
              + "  return output.start().then(function() { return {lib: lib, output: output, source: source}; });"
              + " }); });")
  private static native JSPromise<JSObject> start(
      JSObject library, int width, int height, int rate, int bitrate);

  @JSBody(
      params = {"reel", "take", "rate"},
      script =
          "var frame = new reel.lib.VideoSample(take.bitmap, {timestamp: take.index / rate, duration: 1 / rate});"
              + " take.bitmap.close();"
              + " return reel.source.add(frame).then(function() { frame.close(); });")
  private static native JSPromise<JSObject> encode(JSObject reel, CapturedFrame take, int rate);

  @JSBody(
      params = "reel",
      script =
          "return reel.output.finalize().then(function() {"
              + " var format = reel.output.format, name = '-turntable' + format.fileExtension;"
              + " return new File([reel.output.target.buffer], name, {type: format.mimeType}); });")
  private static native JSPromise<Blob> finish(JSObject reel);
}
