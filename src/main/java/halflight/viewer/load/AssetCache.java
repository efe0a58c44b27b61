package halflight.viewer.load;

import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.mesh.Model;
import halflight.platform.JsJson;
import halflight.platform.Resolver;
import halflight.render.gl.BakedScattering;
import halflight.render.gl.GatherScript;
import halflight.viewer.worker.ModelData;
import halflight.viewer.worker.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.json.JSON;

/** The models, images and shaders that are in use. Asking for one starts to load it. */
public final class AssetCache {
  private record Conversion(ImageLoad image, ImageLoad.Use use) {}

  private final Site site;
  private final Load.Listener listener;
  private final Map<String, Load<?>> builtIns = new LinkedHashMap<>();
  private final Map<Conversion, ImageLoad> conversions = new LinkedHashMap<>();

  /** A user's files, newest first. They are known by their source, never by their name. */
  private final List<Load<?>> files = new ArrayList<>();

  private @Nullable Load<Boolean> shaders;

  public AssetCache(Site site, Load.Listener listener) {
    this.site = site;
    this.listener = listener;
  }

  ModelLoad builtInModel(String name) {
    return (ModelLoad) builtIns.computeIfAbsent(name, unused -> new ModelLoad(name, listener));
  }

  /** {@code detail} picks among a built-in map's sizes: 0 is the smallest. */
  ImageLoad builtInImage(String name, int detail) {
    return (ImageLoad)
        builtIns.computeIfAbsent(
            path(name, detail),
            path -> {
              ImageLoad load =
                  new ImageLoad(path, Source.ofUrl(Resolver.url(path)), false, listener);
              load.isBuiltIn = true;
              return load;
            });
  }

  /** What generates the map of a slot. {@code detail} is as for a built-in map. */
  WorldLoad generated(Look look, String slot, int detail) {
    return WorldLoad.among(builtIns, look, slot, detail, listener);
  }

  public ModelLoad model(Source source) {
    for (Load<?> load : files) {
      if (load instanceof ModelLoad model && source.isSame(load.source)) {
        return model;
      }
    }
    return add(new ModelLoad(source, listener));
  }

  /** A new load is called by {@code name} in its errors. */
  public ImageLoad image(String name, Source source, boolean reportsProgress) {
    for (Load<?> load : files) {
      if (load instanceof ImageLoad image && source.isSame(load.source)) {
        return image;
      }
    }
    return add(new ImageLoad(name, source, reportsProgress, listener));
  }

  /** A decoded image, as a slot uses it. */
  ImageLoad converted(ImageLoad image, ImageLoad.Use use) {
    return conversions.computeIfAbsent(new Conversion(image, use), key -> image.converted(use));
  }

  BakeLoad bake(BakeRequest request) {
    for (Load<?> load : files) {
      if (load instanceof BakeLoad bake && request.bakesAs(bake.request)) {
        return bake;
      }
    }
    return add(new BakeLoad(request, listener));
  }

  /** Bakes how light gets through a model. {@code media} are the settings of {@code PartMedia}. */
  @SuppressWarnings("unchecked")
  Load<BakedScattering> scattering(ModelLoad owner, Model model, List<Object> media) {
    JSObject json = JsJson.toJs(media);
    return (Load<BakedScattering>)
        builtIns.computeIfAbsent(
            owner.hashCode() + JSON.stringify(json),
            unused -> {
              Load<BakedScattering> load = new Load<>(owner.name, listener);
              load.await(
                  Resolver.<GatherScript>module("gather.js"),
                  script ->
                      load.await(
                          script.work(
                              ModelData.of(model),
                              json,
                              load.download,
                              (done, all) -> listener.progress("bake", done)),
                          baked -> load.finish(new BakedScattering(baked))));
              return load;
            });
  }

  /** From now on, this load is the one found for its source. */
  <L extends Load<?>> L add(L load) {
    files.add(0, load);
    return load;
  }

  /** Whether a Look's own shaders are here. If they are not, this starts to fetch them. */
  public boolean hasShaders(Look look) {
    for (String path : look.shaders()) {
      if (shaders(path) != null) {
        return false;
      }
    }
    return true;
  }

  /** The load of a file under {@code shaders/}; null once it is here. */
  @Nullable Load<Boolean> shaders(String path) {
    if (site.hasShader(path)) {
      return null;
    }
    if (shaders == null) {
      Load<Boolean> load = new Load<>("techniques.json", listener);
      shaders = load;
      load.fetch(
          Resolver.url(load.name),
          (received, total) -> {},
          json -> {
            site.addShaders(json);
            load.finish(true);
          });
    }
    return shaders;
  }

  /** Any size of a built-in map that is already here. */
  @Nullable ImageLoad standIn(String name) {
    for (int detail = SceneResolver.MOST_DETAIL;
        detail >= 0 && !AssetParam.isFile(name);
        detail--) {
      if (builtIns.get(path(name, detail)) instanceof ImageLoad load && load.value != null) {
        return load;
      }
    }
    return null;
  }

  /** Cancels and forgets every other load, so a failed one is tried afresh next time. */
  public void keepOnly(List<Load<?>> needed) {
    if (shaders != null && shaders.failure != null) {
      shaders = null;
    }
    keepOnly(needed, files);
    keepOnly(needed, builtIns.values());
    keepOnly(needed, conversions.values());
    // Maps that no scene has yet, such as those of one drop, are held to the budget too.
    List<ImageLoad> images = new ArrayList<>();
    for (Load<?> load : files) {
      if (load instanceof ImageLoad image) {
        images.add(image);
      }
    }
    ImageLoad.fit(images);
  }

  private static void keepOnly(List<Load<?>> needed, Collection<? extends Load<?>> loads) {
    for (Iterator<? extends Load<?>> all = loads.iterator(); all.hasNext(); ) {
      Load<?> load = all.next();
      if (!needed.contains(load)) {
        load.cancel();
        all.remove();
      }
    }
  }

  private String path(String name, int detail) {
    int largest = site.mapSuffixes(name).getLength() - 1;
    return "assets/"
        + name
        + site.mapSuffixes(name).get(Math.min(Math.max(detail, 0), largest)).stringValue();
  }
}
