package halflight.viewer;

import halflight.look.param.AssetParam;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.platform.Resolver;
import halflight.platform.Urls;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The models and images that Looks name. Asking for one starts to load it. */
final class Library {
  private record Conversion(ImageLoad image, MapParam slot, MapSource source) {}

  private final Site site;
  private final Load.Listener listener;
  private final Map<String, ModelLoad> models = new LinkedHashMap<>();
  private final Map<String, ImageLoad> images = new LinkedHashMap<>();
  private final Map<Conversion, ImageLoad> conversions = new LinkedHashMap<>();

  /** Kept after their loads are dropped, so that a Look can go back to an earlier file. */
  private final Map<String, Source> userFiles = new LinkedHashMap<>();

  private @Nullable Load<Boolean> shaders;
  private String lookUrl = "";
  private String shownLookUrl = "";

  Library(Site site, Load.Listener listener) {
    this.site = site;
    this.listener = listener;
  }

  /** From now on, files are looked for beside this Look; with none, beside the page. */
  void findBeside(String url) {
    lookUrl = url;
  }

  /** The Look whose files are being found is now on screen. */
  void markShown() {
    shownLookUrl = lookUrl;
  }

  /** Goes back to finding the files of the Look on screen. */
  void revert() {
    lookUrl = shownLookUrl;
  }

  ModelLoad model(String name) {
    ModelLoad load = models.get(key(name));
    if (load == null) {
      load = AssetParam.isFile(name) ? newModel(source(name)) : new ModelLoad(name, listener);
      models.put(key(name), load);
    }
    return load;
  }

  /** {@code detail} picks among a built-in map's sizes: 0 is the smallest. */
  ImageLoad image(String name, int detail) {
    String path = path(name, detail);
    String key = AssetParam.isFile(name) ? key(name) : path;
    ImageLoad load = images.get(key);
    if (load == null) {
      Source source = AssetParam.isFile(name) ? source(name) : Source.ofUrl(Resolver.url(path));
      load = new ImageLoad(path, source, listener);
      images.put(key, load);
    }
    return load;
  }

  /** A decoded image, with a slot's channel and invert settings applied. */
  ImageLoad converted(ImageLoad image, MapParam slot, MapSource source) {
    return conversions.computeIfAbsent(
        new Conversion(image, slot, source), key -> image.converted(slot, source));
  }

  /** What brings a file under {@code shaders/}; null once it is here. */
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
    for (int detail = Casting.MOST_DETAIL; detail >= 0 && !AssetParam.isFile(name); detail--) {
      ImageLoad load = images.get(path(name, detail));
      if (load != null && load.value != null) {
        return load;
      }
    }
    return null;
  }

  /** Loads that no Look names yet: {@link #adopt} them once they have succeeded. */
  ModelLoad newModel(Source source) {
    return new ModelLoad(source, listener);
  }

  ImageLoad newImage(Source source) {
    return new ImageLoad(source.name(), source, listener);
  }

  /** Whether the name already stands for some other file. */
  boolean hasOther(String name, Source source) {
    return images.containsKey(key(name)) && !source(name).identity().equals(source.identity());
  }

  /** Makes this the file that a Look finds by the name. */
  void provide(String name, Source source) {
    if (!source(name).identity().equals(source.identity())) {
      forget(name);
    }
    userFiles.put(key(name), source);
  }

  /** The same, for a file that is already loaded. */
  void adopt(String name, Load<?> load, Source source) {
    forget(name);
    userFiles.put(key(name), source);
    if (load instanceof ModelLoad model) {
      models.put(key(name), model);
    } else {
      images.put(key(name), (ImageLoad) load);
    }
  }

  /** Cancels and forgets every other load, so a failed one is tried afresh next time. */
  void keepOnly(List<Load<?>> needed) {
    if (shaders != null && shaders.failure != null) {
      shaders = null;
    }
    keepOnly(needed, models);
    keepOnly(needed, images);
    keepOnly(needed, conversions);
  }

  private void forget(String name) {
    Load<?> old =
        models.containsKey(key(name)) ? models.remove(key(name)) : images.remove(key(name));
    if (old != null) {
      old.cancel();
    }
  }

  private static <K> void keepOnly(List<Load<?>> needed, Map<K, ? extends Load<?>> loads) {
    for (K key : new ArrayList<>(loads.keySet())) {
      Load<?> load = loads.get(key);
      if (load != null && !needed.contains(load)) {
        load.cancel();
        loads.remove(key);
      }
    }
  }

  /** Two Looks in two folders may each have their own "head.glb". */
  private String key(String name) {
    return AssetParam.isFile(name) ? lookUrl + " " + name : name;
  }

  private String path(String name, int detail) {
    if (AssetParam.isFile(name)) {
      return name;
    }
    int largest = site.mapFiles(name).getLength() - 1;
    return "assets/" + site.mapFiles(name).get(Math.min(detail, largest)).stringValue();
  }

  Source source(String name) {
    Source known = userFiles.get(key(name));
    return known != null ? known : Source.ofUrl(Urls.beside(Urls.absolute(lookUrl), name));
  }
}
