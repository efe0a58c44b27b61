package halflight.viewer.worker;

import halflight.io.hdr.ExrCodec;
import halflight.io.hdr.ExrHeader;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Int8Array;

/** OpenEXR's compressions, by the library that {@code src/main/js/exr.js} wraps. */
final class ExrDecoder implements ExrCodec {
  static final String SCRIPT = "decoders/exr.js";

  interface Module extends JSObject {
    @Nullable Int8Array decompress(
        int compression, Int8Array packed, JSArray<JSObject> channels, int width, int height);
  }

  private final Module module;

  ExrDecoder(Module module) {
    this.module = module;
  }

  @Override
  public byte @Nullable [] decompress(ExrHeader header, byte[] packed, int width, int height) {
    JSArray<JSObject> channels = new JSArray<>();
    for (ExrHeader.Channel channel : header.channels) {
      channels.push(channel(channel.name(), channel.type(), channel.isLinear()));
    }
    Int8Array block =
        module.decompress(
            header.compression, Int8Array.fromJavaArray(packed), channels, width, height);
    return block == null ? null : block.toJavaArray();
  }

  @JSBody(
      params = {"name", "type", "isLinear"},
      script =
          "return {name: name, pixelType: type, pLinear: +isLinear, xSampling: 1, ySampling: 1};")
  private static native JSObject channel(String name, int type, boolean isLinear);
}
