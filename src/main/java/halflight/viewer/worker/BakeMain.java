package halflight.viewer.worker;

import halflight.bake.Cutout;
import halflight.bake.PartsBake;
import halflight.bake.PosedBake;
import halflight.bake.scatter.PartMedia;
import halflight.bake.scatter.TransportBaker;
import halflight.bake.scatter.TransportTable;
import halflight.json.Json;
import halflight.mesh.Bake;
import halflight.platform.ImageBitmap;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.WorkerReply;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.file.Blob;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int16Array;

/**
 * The entry point of {@code bake.js}. A worker bakes a model as a Look shows it, and is then ended.
 */
public final class BakeMain {
  /** What {@code BakeRequest} sends. */
  public interface Job extends JSObject {
    /** {@link ModelData}, with only the visible parts. */
    @JSProperty
    JSArray<JSObject> getModel();

    /** One for each of those. */
    @JSProperty
    JSArray<Alpha> getAlphas();

    /** In their place, for a bake of scattering: the settings of {@link PartMedia}. */
    @JSProperty
    @Nullable JSObject getMedia();
  }

  /** Where a part's alpha is. */
  public interface Alpha extends JSObject {
    @JSProperty
    @Nullable Blob getFile();

    @JSProperty
    String getChannel();

    @JSProperty
    boolean isInvert();
  }

  private BakeMain() {}

  /** Answers with the bake's values, or with why there are none. */
  @JSExport
  public static void work(Job job) {
    if (JSArray.isArray(job.getMedia())) {
      bakeScattering(job);
      return;
    }
    List<Cutout> cutouts = new ArrayList<>();
    JSPromise<Boolean> read = JSPromise.resolve(true);
    for (int i = 0; i < job.getAlphas().getLength(); i++) {
      int part = i;
      read = read.flatThen(unused -> cutout(job.getAlphas(), part, cutouts).then(cutouts::add));
    }
    Promises.when(
        read.then(
            unused -> {
              Bake bake =
                  PosedBake.of(
                      ModelData.read(job.getModel()),
                      (posed, progress) -> PartsBake.of(posed, cutouts, progress),
                      WorkerReply::progress);
              return Int16Array.fromJavaArray(bake.values());
            }),
        BakeMain::post,
        WorkerReply::fail);
  }

  private static void bakeScattering(Job job) {
    PartMedia parts =
        PartMedia.of(ModelData.read(job.getModel()), Json.list(JsJson.toJava(job.getMedia()), ""));
    TransportTable transport = TransportBaker.bake(parts, WorkerReply::progress);
    post(Float32Array.fromJavaArray(transport.table()));
  }

  /** Parts that share an image, as the leaves of a tree do, decode it once. */
  private static JSPromise<Cutout> cutout(JSArray<Alpha> alphas, int part, List<Cutout> earlier) {
    Alpha alpha = alphas.get(part);
    Blob file = alpha.getFile();
    if (file == null) {
      return JSPromise.resolve(Cutout.NONE);
    }
    for (int i = 0; i < part; i++) {
      if (isSame(alpha, alphas.get(i))) {
        return JSPromise.resolve(earlier.get(i));
      }
    }
    return ImageBitmap.decode(file)
        .then(image -> Cutouts.of(image, alpha.getChannel(), alpha.isInvert()));
  }

  @JSBody(
      params = {"a", "b"},
      script = "return a.file === b.file && a.channel === b.channel && a.invert === b.invert;")
  private static native boolean isSame(Alpha a, Alpha b);

  @JSBody(params = "values", script = "postMessage(values, [values.buffer]);")
  private static native void post(ArrayBufferView values);
}
