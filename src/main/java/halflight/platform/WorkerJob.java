package halflight.platform;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.file.Blob;
import org.teavm.jso.workers.Worker;

/**
 * A worker that is sent one message after another and makes one result. See {@link WorkerReply}.
 */
public final class WorkerJob {
  /** Hears how far it has come, from 0 to 1. */
  public DoubleConsumer onProgress = fraction -> {};

  private final Deferred result = Deferred.create();
  private final Worker worker;
  private Runnable next = () -> {};
  private boolean isOver;

  public WorkerJob(String script) {
    worker = Resolver.startWorker(script);
    worker.addEventListener("message", event -> receive(((MessageEvent) event).getData()));
    worker.addEventListener(
        "error",
        event -> {
          event.preventDefault();
          fail(Failure.of(script + " could not be fetched, or its worker stopped"));
        });
  }

  public <T extends JSObject> JSPromise<T> result() {
    return result.getPromise();
  }

  /** The result of a job that makes a file. */
  public JSPromise<Blob> file() {
    return result();
  }

  /** {@code given} is a part of the message that moves to the worker, instead of being copied. */
  public void send(JSObject message, @Nullable JSObject given, Runnable whenTaken) {
    next = whenTaken;
    post(worker, message, given);
  }

  /**
   * Passes a promise's value on, unless the job is over by then. If the promise fails, so does the
   * job.
   */
  public <T extends JSObject> void await(JSPromise<T> promise, Consumer<T> then) {
    Promises.when(
        promise,
        value -> {
          if (!isOver) {
            then.accept(value);
          }
        },
        this::fail);
  }

  public boolean isOver() {
    return isOver;
  }

  public void cancel() {
    fail(Failure.cancelled());
  }

  public void fail(Failure failure) {
    end();
    result.reject(failure);
  }

  private void receive(@Nullable JSObject answer) {
    try {
      if (answer == null) {
        next.run();
      } else if (JSObjects.typeOf(answer).equals("number")) {
        onProgress.accept(((JSNumber) answer).doubleValue());
      } else if (JSObjects.typeOf(answer).equals("string")) {
        fail(Failure.of(((JSString) answer).stringValue()));
      } else {
        end();
        result.resolve(answer);
      }
    } catch (RuntimeException e) {
      fail(Failure.of(e));
    }
  }

  private void end() {
    isOver = true;
    worker.terminate();
  }

  @JSBody(
      params = {"worker", "message", "given"},
      script = "worker.postMessage(message, given ? [given] : []);")
  private static native void post(Worker worker, JSObject message, @Nullable JSObject given);
}
