package halflight.viewer;

import halflight.file.Limits;
import halflight.look.param.AssetParam;
import halflight.mesh.read.Images;
import halflight.platform.Download;
import halflight.platform.ImageBitmap;
import halflight.render.MapImage;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** An image on its way in. */
final class ImageLoad extends Load<ImageBitmap> {
  private final Map<String, MapImage> uses = new LinkedHashMap<>();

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
    await(ImageBitmap.decode(Int8Array.fromJavaArray(file)), this::finish);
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
    boolean isPanorama = AssetParam.isPanorama(name);
    Images.checkSize(file.toJavaArray(), "the image");
    await(isPanorama ? ImageBitmap.decodePanorama(file) : ImageBitmap.decode(file), this::finish);
  }
}
