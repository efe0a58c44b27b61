package halflight.viewer.load;

import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.ModelLook;
import halflight.look.param.AssetParam;
import halflight.platform.Deferred;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.platform.Resolver;
import halflight.platform.Urls;
import halflight.viewer.worker.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the requests that attributes and members stand for. Making one starts its loads. */
public final class RequestFactory {
  public static final String ENVIRONMENT_MAP = "environment.map";

  private static final List<String> OF_THE_MODEL =
      List.of("maps", "surface", "parts", "animation", "morphs", "vertexColor");

  private final Site site;
  private final AssetCache assets;
  private final RequestQueue queue;
  private final Load.Listener listener;

  public RequestFactory(Site site, AssetCache assets, RequestQueue queue, Load.Listener listener) {
    this.site = site;
    this.assets = assets;
    this.queue = queue;
    this.listener = listener;
  }

  /** A preset with a Look file laid over it. Either may be empty, but not both. */
  public Request look(String preset, String lookUrl) {
    List<Load<Object>> layers = new ArrayList<>();
    if (site.hasPreset(preset)) {
      layers.add(lookFile(Resolver.url("presets/" + preset + ".look.json")));
    } else if (!preset.isEmpty()) {
      layers.add(new Load<>(preset, listener));
      layers.get(0).fail("preset: there is none named \"" + preset + "\"");
    }
    if (!lookUrl.isEmpty()) {
      layers.add(lookFile(Urls.absolute(lookUrl)));
    }
    return new Request(
        Request.LOOK,
        layers,
        old -> {
          Look look = Look.DEFAULT;
          for (Load<Object> layer : layers) {
            look = overlay(look, layer);
          }
          queue.findFilesBeside(lookUrl);
          return look;
        },
        true,
        null);
  }

  /**
   * With {@code keepsTechnique}, a Look in the model's file gives only what belongs to that model.
   * With {@code setsUp}, a figure or a plant gets the lights that suit it.
   */
  public Request model(
      Source source,
      boolean isInitial,
      boolean keepsTechnique,
      boolean setsUp,
      @Nullable Deferred deferred) {
    ModelLoad load = new ModelLoad(source, listener);
    return new Request(
        Request.MODEL,
        List.of(load),
        look -> {
          String name = AssetParam.nameFor(load.name);
          assets.add(load);
          queue.provide(name, source);
          // Beside a Look that was made for this very file, src only says where the file is.
          boolean isLooksOwn = deferred == null && name.equals(AssetParam.nameFor(look.model()));
          if (isLooksOwn) {
            return look.withModelRenamed(name);
          }
          // The setup comes after the model, which would reset its `surface`.
          Look next = look.withModel(name);
          return withParts(
              setsUp ? next.overlaidWith(load.guessedSetup()) : next, load, keepsTechnique);
        },
        isInitial,
        deferred);
  }

  /** {@code path} is that of a map slot in the Look. */
  public Request map(String path, Source source, Deferred deferred) {
    ImageLoad load = new ImageLoad(source.name(), source, false, listener);
    return new Request(
        path,
        List.of(load),
        look -> {
          boolean isPanorama = path.equals(ENVIRONMENT_MAP);
          Failure kindMismatch = load.kindMismatch(isPanorama);
          if (kindMismatch != null) {
            throw new BadInputException(kindMismatch.getMessage());
          }
          // A Look tells a panorama from a map by its extension.
          String own = AssetParam.nameFor(load.name);
          own += AssetParam.isPanorama(own) == isPanorama ? "" : isPanorama ? ".hdr" : ".file";
          // Another slot may have another file of this name, and must keep it.
          List<String> others = LookFiles.namedIn(look.with(path, Maps.NONE).json());
          String name = own;
          for (int n = 2;
              others.contains(name) && !queue.nextFiles().source(name).isSame(source);
              n++) {
            name = n + "-" + own;
          }
          Look next = look.with(path, name);
          assets.add(load);
          queue.provide(name, source);
          return next;
        },
        false,
        deferred);
  }

  public static void checkSize(double bytes) {
    if (bytes > Look.MAX_BYTES) {
      throw new BadInputException("the Look is larger than the limit of 1 MB");
    }
  }

  private static Look withParts(Look look, ModelLoad load, boolean keepsTechnique) {
    if (load.value == null) {
      return look;
    }
    if (!load.value.look().isEmpty()) {
      Map<String, Object> own = load.value.look();
      return ModelLook.applyTo(look, keepsTechnique ? ModelLook.only(own, OF_THE_MODEL) : own);
    }
    Map<String, Object> parts = new LinkedHashMap<>(look.parts());
    parts.putAll(load.guessedParts(look));
    return look.with(Look.PARTS.name(), parts);
  }

  private Load<Object> lookFile(String url) {
    Load<Object> load = new Load<>(Urls.fileName(url), listener);
    load.fetch(
        url,
        (received, total) -> checkSize(Math.max(received, total)),
        bytes -> load.finish(JsJson.parse(bytes.toJavaArray())));
    return load;
  }

  private static Look overlay(Look look, Load<Object> layer) {
    try {
      return look.overlaidWith(layer.value == null ? Json.NULL : layer.value);
    } catch (BadInputException e) {
      throw e.in(layer.name);
    }
  }
}
