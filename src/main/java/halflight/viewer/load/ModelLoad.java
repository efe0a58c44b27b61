package halflight.viewer.load;

import halflight.io.file.Limits;
import halflight.io.image.TextureBudget;
import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.Look;
import halflight.look.ModelLook;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.platform.Failure;
import halflight.platform.Resolver;
import halflight.render.gl.BakedScattering;
import halflight.render.gl.RigScript;
import halflight.scene.Texture;
import halflight.viewer.worker.ModelMessage;
import halflight.viewer.worker.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.workers.Worker;

/** Loads a model. A user's model has its value first without its bake, and then with it. */
public final class ModelLoad extends Load<Model> {
  private static final double PROGRESS_STEP = 0.02;

  private final Map<String, ImageLoad> images = new LinkedHashMap<>();

  /** Null for a model that has none, and until its script has come. */
  public RigScript.@Nullable OpenRig rig;

  /**
   * The model with the last bake that a Look has needed in place of its own. It stands in for the
   * next.
   */
  @Nullable Model rebaked;

  /** The last bake of its scattering, which likewise stands in for the next. */
  @Nullable BakedScattering scattering;

  private Map<String, Object> guess = new LinkedHashMap<>();
  private @Nullable Worker worker;
  private String budgetWarning = "";
  private double loadedShare = -1;

  /** A built-in, which the build has baked. */
  ModelLoad(String name, Listener listener) {
    super(name, listener);
    Worker started = startWorker("built-in.js");
    await(
        download.fetchBlob(
            Resolver.url("assets/" + name + ".mesh"),
            (received, total) -> listener.progress("load", received / Math.max(total, received))),
        file -> started.postMessage(Source.ofUrl(name).fetched(file)));
  }

  /** A user's, read and baked by a worker of its own, so that cancelling it is immediate. */
  ModelLoad(Source source, Listener listener) {
    super(source.name(), listener);
    this.source = source;
    if (!admits(source)) {
      return;
    }
    Worker started = startWorker(source.script());
    if (source.getUrl().isEmpty()) {
      started.postMessage(source);
    } else {
      // The page fetches it, so that the download need not wait for the worker to start.
      await(
          download.fetchBlob(source.getUrl(), this::arrived),
          file -> started.postMessage(source.fetched(file)));
    }
  }

  private Worker startWorker(String script) {
    Worker started = Resolver.startWorker(script);
    worker = started;
    started.addEventListener("message", event -> receive((MessageEvent) event));
    started.addEventListener(
        "error", event -> end(name + ": the worker that reads it stopped", List.of()));
    return started;
  }

  private void arrived(double received, double total) {
    double size = Math.max(received, total);
    Limits.checkBytes(size);
    if (loadedShare < 0 && received != total) {
      listener.headerArrived(download.pieceAsText());
    }
    if (size < Source.SMALL_GLB_BYTES && worker != null && source != null && source.isSmallGlb()) {
      worker.postMessage(download.piece());
    }
    if (received / size - loadedShare >= PROGRESS_STEP || received == total) {
      loadedShare = received / size;
      listener.progress("load", loadedShare);
    }
  }

  boolean awaitsRig() {
    return value != null && value.rig().length > 0 && rig == null;
  }

  /** The overrides that suit the model's parts, under a Look's technique. */
  public Map<String, Object> guessedParts(Look look) {
    String technique = look.values().get(Look.TECHNIQUE);
    boolean isFlesh = technique.equals("skin") || technique.equals("alien");
    Object parts = technique.equals("plain") ? null : guess.get(isFlesh ? "flesh" : "other");
    return parts == null ? new LinkedHashMap<>() : Json.object(parts, "");
  }

  /** A "figure", a "plant", or empty. */
  public Object guessedSubject() {
    return guess.getOrDefault("subject", "");
  }

  /** The partial Look that suits a figure or a plant. */
  public Object guessedSetup() {
    return guess.getOrDefault("setup", new LinkedHashMap<String, Object>());
  }

  boolean isBaking() {
    return worker != null;
  }

  /**
   * One of the images in the model's own file. If it cannot be decoded, the model gains a warning.
   */
  ImageLoad image(Texture texture) {
    ImageLoad image = images.get(texture.name());
    if (image == null) {
      image = new ImageLoad(texture.name(), texture.file(), listener);
      images.put(texture.name(), image);
    }
    String warning = texture.name() + " is left out: the browser could not decode it";
    if (image.failure != null && value != null && !value.warnings().contains(warning)) {
      value.warnings().add(warning);
    }
    return image;
  }

  /**
   * Starts to decode the model's own images, and returns the longest side that they and a Look's
   * may keep. If any must be scaled down, the model gains a warning.
   */
  int fitImages(Model model, Collection<ImageLoad> ofLook) {
    for (Part part : model.parts()) {
      for (Texture texture : part.material().maps().values()) {
        if (texture.file().length > 0) {
          image(texture);
        }
      }
    }
    List<ImageLoad> all = new ArrayList<>(images.values());
    all.addAll(ofLook);
    int side = ImageLoad.fit(all);
    model.warnings().remove(budgetWarning);
    if (side < TextureBudget.FULL_SIDE) {
      budgetWarning =
          "The maps pass the budget of 512 MB, so they are scaled down to "
              + side
              + " pixels a side";
      model.warnings().add(budgetWarning);
    }
    return side;
  }

  @Override
  boolean isDecoded() {
    if (value == null) {
      return false;
    }
    fitImages(value, List.of());
    boolean isDecoded = !awaitsRig();
    for (ImageLoad image : images.values()) {
      isDecoded &= image.value != null || image.failure != null;
    }
    return isDecoded;
  }

  @Override
  void cancel() {
    super.cancel();
    stopWorker();
  }

  private void open(Model model) {
    if (model.rig().length > 0) {
      await(
          Resolver.<RigScript>module(RigScript.PATH),
          script -> {
            rig =
                script.work(
                    Int8Array.fromJavaArray(model.rig()),
                    Float32Array.fromJavaArray(model.mesh().positions()),
                    Float32Array.fromJavaArray(model.mesh().normals()));
            listener.changed();
          });
    }
    finish(model);
  }

  @SuppressWarnings("unchecked")
  private void receive(MessageEvent event) {
    ModelMessage message = new ModelMessage((JSArray<JSObject>) event.getData());
    switch (message.integer()) {
      case ModelMessage.PROGRESS -> listener.progress(message.text(), message.number());

      case ModelMessage.MODEL -> {
        name = message.text();
        Model model = message.model();
        Object found = message.json();
        if (found instanceof String reason) {
          model.warnings().add("Its parts could not be guessed: " + reason);
        } else {
          guess = Json.object(found, "");
        }
        open(withCheckedLook(model));
      }
      case ModelMessage.BAKE -> {
        stopWorker();
        if (value != null) {
          finish(value.withBake(message.bake()));
        }
      }
      case ModelMessage.BAKED_MODEL -> {
        stopWorker();
        open(message.model().withBake(message.bake()));
      }
      default -> end(message.text(), message.texts());
    }
  }

  private static Model withCheckedLook(Model model) {
    try {
      return model.look().isEmpty()
          ? model
          : model.withLook(
              ModelLook.only(
                  ModelLook.of(Look.of(model.look()), model.partNames()), model.look().keySet()));
    } catch (BadInputException e) {
      model.warnings().add("The Look in the file is left out: " + e.getMessage());
      return model.withLook(new LinkedHashMap<>());
    }
  }

  /** A model that was read but cannot be baked is still worth showing. */
  private void end(String reason, List<String> missing) {
    stopWorker();
    if (value == null) {
      fail(missing.isEmpty() ? Failure.of(reason) : Failure.of(reason).withMissing(missing));
    } else {
      value.warnings().add("It could not be baked, so nothing glows by thickness: " + reason);
      listener.changed();
    }
  }

  private void stopWorker() {
    if (worker != null) {
      worker.terminate();
      worker = null;
    }
  }
}
