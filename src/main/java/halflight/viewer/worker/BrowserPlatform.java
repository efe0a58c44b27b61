package halflight.viewer.worker;

import halflight.io.ModelReader;
import halflight.io.format.ReaderPlatform;
import halflight.io.image.ImageSize;
import halflight.io.image.Pixels;
import halflight.io.image.TextureBudget;
import halflight.json.BadInputException;
import halflight.platform.Download;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.platform.Resolver;
import halflight.platform.Zlib;
import halflight.scene.Scene;
import halflight.viewer.maps.PixelReader;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Float64Array;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * What the readers need, from the browser and from decoders that are fetched when first asked for.
 */
public final class BrowserPlatform implements ReaderPlatform, BrowserViews {
  /** A script under {@code decoders/}, as the build wraps it. */
  private interface Script<T extends JSObject> extends JSObject {
    JSPromise<T> start(@Nullable Int8Array wasm);
  }

  private final Consumer<Runnable> guard;
  private final DoubleConsumer progress;
  private UnaryOperator<BadInputException> naming = refusal -> refusal;
  private @Nullable BasisModule basis;

  /** {@code guard} runs each step of a read, and deals with its refusal. */
  public BrowserPlatform(Consumer<Runnable> guard, DoubleConsumer progress) {
    this.guard = guard;
    this.progress = progress;
  }

  public void run(ModelReader reader, Consumer<Scene> then) {
    naming = reader::named;
    attempt(() -> reader.read(then));
  }

  @Override
  public Object parse(byte[] utf8) {
    return JsJson.parse(utf8);
  }

  @Override
  public void loadDraco(Consumer<Draco> then) {
    this.<DracoDecoder.Module>load("draco", true, module -> then.accept(new DracoDecoder(module)));
  }

  @Override
  public void loadMeshopt(Consumer<Meshopt> then) {
    this.<JSObject>load(
        "meshopt",
        false,
        decoder ->
            then.accept(
                (packed, stride, mode, filter, out) ->
                    meshopt(
                        decoder,
                        Int8Array.fromJavaArray(packed),
                        stride,
                        mode,
                        filter,
                        Int8Array.fromJavaArray(out))));
  }

  @Override
  public void inflate(byte[] file, int start, int length, byte[] out, Consumer<Boolean> then) {
    Promises.when(
        Zlib.inflateInto(
            Int8Array.fromJavaArray(file), start, length, Int8Array.fromJavaArray(out)),
        filled -> attempt(() -> then.accept(filled.intValue() == out.length)),
        failure -> attempt(() -> then.accept(false)));
  }

  @Override
  public double[] asDoubles(byte[] bytes) {
    return new Float64Array(Int8Array.fromJavaArray(bytes).getBuffer(), 0, bytes.length / 8)
        .toJavaArray();
  }

  @Override
  public void decodeImage(byte[] file, Consumer<@Nullable Pixels> then) {
    if (!ImageSize.isKtx2(file)) {
      Promises.when(
          PixelReader.read(file, TextureBudget.FULL_SIDE, /* isCutOut= */ false),
          pixels -> attempt(() -> then.accept(pixels)),
          failure -> attempt(() -> then.accept(null)));
    } else if (basis != null) {
      then.accept(basis.decode(file));
    } else {
      this.<BasisModule>load(
          "basis",
          true,
          module -> {
            module.initializeBasis();
            basis = module;
            decodeImage(file, then);
          });
    }
  }

  @Override
  public String composed(String text) {
    return normalize(text);
  }

  @Override
  public String unescaped(String uri) {
    return unescape(uri);
  }

  @Override
  public byte @Nullable [] fromBase64(String text) {
    Int8Array bytes = decodeBase64(text);
    return bytes == null ? null : bytes.toJavaArray();
  }

  @Override
  public void progress(double fraction) {
    progress.accept(fraction);
  }

  /** The script and its WebAssembly are fetched side by side. */
  private <T extends JSObject> void load(String name, boolean hasWasm, Consumer<T> then) {
    String path = "decoders/" + name;
    JSPromise<Script<T>> script = Resolver.module(path + ".js");
    JSPromise<Int8Array> wasm =
        hasWasm
            ? new Download().fetch(Resolver.url(path + ".wasm"), (received, total) -> {})
            : null;
    Promises.when(
        start(script, wasm),
        decoder -> attempt(() -> then.accept(decoder)),
        failure ->
            attempt(
                () -> {
                  throw new BadInputException(
                      "it needs " + path + ", which did not load: " + failure.getMessage());
                }));
  }

  private void attempt(Runnable step) {
    guard.accept(
        () -> {
          try {
            step.run();
          } catch (BadInputException e) {
            throw naming.apply(e);
          }
        });
  }

  @JSBody(
      params = {"script", "wasm"},
      script =
          "return Promise.all([script, wasm]).then(function(both) {"
              + " return both[0].start(both[1]); });")
  private static native <T extends JSObject> JSPromise<T> start(
      JSPromise<Script<T>> script, @Nullable JSPromise<Int8Array> wasm);

  @JSBody(
      params = {"decoder", "packed", "stride", "mode", "filter", "out"},
      script =
          "try { decoder.decodeGltfBuffer(out, out.length / stride, stride, packed, mode, filter);"
              + " return true; } catch (damage) { return false; }")
  private static native boolean meshopt(
      JSObject decoder, Int8Array packed, int stride, String mode, String filter, Int8Array out);

  /** Unlike {@code decodeURIComponent}, the query parser leaves a stray percent sign as it is. */
  @JSBody(
      params = "uri",
      script =
          "return new URLSearchParams('n=' + uri.replace(/[+&]/g, encodeURIComponent)).get('n');")
  private static native String unescape(String uri);

  @JSBody(
      params = "text",
      script =
          "try { var letters = atob(text); } catch (damage) { return null; }"
              + " var bytes = new Int8Array(letters.length);"
              + " for (var i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i); return bytes;")
  private static native @Nullable Int8Array decodeBase64(String text);

  @JSBody(params = "text", script = "return text.normalize();")
  private static native String normalize(String text);
}
