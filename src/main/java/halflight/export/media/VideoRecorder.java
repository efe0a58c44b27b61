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
  private static final double BITS_PER_PIXEL = 0.3;

  private static final double LEAST_BITRATE = 1e6;

  private @Nullable JSPromise<JSObject> video;

  public void add(CapturedFrame frame) {
    int rate = Turntable.FRAMES_PER_SECOND;
    if (video == null) {
      int width = frame.getWidth();
      int height = frame.getHeight();
      int bitrate = (int) (LEAST_BITRATE + BITS_PER_PIXEL * width * height * rate);
      video = start(Resolver.module(LIBRARY), width, height, rate, bitrate);
    }
    JSPromise<JSObject> added = video.flatThen(started -> encode(started, frame, rate));
    if (frame.isLast()) {
      Promises.when(
          added.flatThen(started -> finish(started)), WorkerReply::done, WorkerReply::fail);
    } else {
      Promises.when(added, unused -> WorkerReply.taken(), WorkerReply::fail);
    }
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
      params = {"video", "frame", "rate"},
      script =
          "var sample = new video.lib.VideoSample(frame.bitmap, {timestamp: frame.index / rate, duration: 1 / rate});"
              + " frame.bitmap.close();"
              + " return video.source.add(sample).then(function() { sample.close(); return video; });")
  private static native JSPromise<JSObject> encode(JSObject video, CapturedFrame frame, int rate);

  @JSBody(
      params = "video",
      script =
          "return video.output.finalize().then(function() {"
              + " var format = video.output.format, name = format.fileExtension;"
              + " return new File([video.output.target.buffer], name, {type: format.mimeType}); });")
  private static native JSPromise<Blob> finish(JSObject video);
}
