package halflight.viewer.worker;

import halflight.json.BadInputException;
import halflight.mesh.Bake;
import halflight.mesh.Model;
import halflight.platform.Promises;
import halflight.platform.Resolver;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * What both scripts' workers do besides reading: report progress, and post the model and its bake.
 */
final class ModelWorker {
  private interface LargerScript extends JSObject {
    void work(Source source, Int8Array first);
  }

  private interface GuessScript extends JSObject {
    JSPromise<JSObject> work(JSArray<JSObject> model);
  }

  /** The file that a failure is blamed on, unless the failure names one itself. */
  private String name;

  private double lastFraction = -1;

  ModelWorker(Source source) {
    name = source.name();
  }

  /** Goes on with a promise's value. A failure of either ends the load. */
  <T extends JSObject> void await(JSPromise<T> promise, Consumer<T> then) {
    Promises.when(
        promise,
        value -> attempt(() -> then.accept(value)),
        failure -> end(name + ": " + failure.getMessage()));
  }

  /** Leaves the load to a script that reads more formats, with the file that has been fetched. */
  void handOver(String script, Source source, Int8Array first) {
    await(Resolver.<LargerScript>module(script), larger -> larger.work(source, first));
  }

  /** A refusal must name its file. */
  void attempt(Runnable step) {
    try {
      step.run();
    } catch (BadInputException e) {
      end(e.getMessage(), e.missing());
    } catch (RuntimeException e) {
      end(name + ": " + e.getMessage());
    }
  }

  /** The reason must name its file. */
  void end(String reason) {
    end(reason, List.of());
  }

  private void end(String reason, List<String> missing) {
    new ModelMessage(ModelMessage.FAILURE).put(reason).put(missing).post();
  }

  void report(String stage, double fraction) {
    if (Math.abs(fraction - lastFraction) >= 0.02 || (fraction == 1 && lastFraction != 1)) {
      lastFraction = fraction;
      new ModelMessage(ModelMessage.PROGRESS).put(stage).put(fraction).post();
    }
  }

  /** Posts the model, whose arrays are the page's from then on, and goes on with the bake. */
  void deliver(Model model, Runnable bake) {
    name = model.files().used().get(0);
    ModelMessage message = new ModelMessage(ModelMessage.MODEL).put(name).put(model);
    if (model.needsGuess()) {
      Promises.when(
          Resolver.<GuessScript>module("guess.js").flatThen(script -> script.work(message.values)),
          guess -> post(message, guess, bake),
          failure -> post(message, JSString.valueOf(failure.getMessage()), bake));
    } else {
      post(message, JSObjects.create(), bake);
    }
  }

  private void post(ModelMessage model, JSObject guess, Runnable bake) {
    model.values.push(guess);
    model.post();
    // In a task of its own, by when the reader's memory can be collected.
    Window.setTimeout(() -> attempt(bake), 0);
  }

  void reportBake(double fraction) {
    report("bake", fraction);
  }

  void deliver(Bake bake) {
    new ModelMessage(ModelMessage.BAKE).put(bake).post();
  }
}
