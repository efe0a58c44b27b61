package halflight.studio.element;

import halflight.platform.Failure;
import halflight.studio.files.FileWorker;
import halflight.studio.files.UserFiles;
import halflight.studio.state.StandIn;
import halflight.studio.state.Work;
import halflight.studio.state.file.Asset;
import halflight.studio.storage.FileCache;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.File;

/** The sources that the element is given for assets. It knows a source by its {@code File}s. */
final class ElementFiles {
  private final ViewerElement viewer;
  private final FileCache<File> cache;
  private final Map<Asset, JSObject> sources = new HashMap<>();
  private final Set<Asset> fromScript = new HashSet<>();

  /** Addresses in saved work that no longer answer, such as a {@code blob:} URL after a reload. */
  private final Set<Asset> unreachable = new HashSet<>();

  private Map<String, Asset> provided = Map.of();

  ElementFiles(ViewerElement viewer, FileCache<File> cache) {
    this.viewer = viewer;
    this.cache = cache;
  }

  StandIn standIn(Work work) {
    Map<String, Asset> assets = new HashMap<>(work.assets());
    assets.values().removeIf(unreachable::contains);
    return new StandIn(Work.of("", work.look(), assets), cache::has);
  }

  void markFromScript(Asset asset) {
    fromScript.add(asset);
    unreachable.remove(asset);
  }

  /**
   * Counts an asset that does not load as missing, so that its work stays open on a stand-in. False
   * for an address that a script has just named: that call simply fails, as on any page.
   */
  boolean markMissing(Asset asset) {
    asset.required().forEach(cache::markUnreadable);
    if (!asset.url().isEmpty() && !fromScript.contains(asset)) {
      unreachable.add(asset);
    }
    return asset.url().isEmpty() || unreachable.contains(asset);
  }

  /** The element has read this source already, and need not do so again. */
  void remember(Asset asset, JSObject source) {
    sources.put(asset, source);
  }

  /** Returns whether any name now stands for something else. */
  boolean provide(Map<String, Asset> assets) {
    assets.forEach(
        (name, asset) -> viewer.provide(name, sources.computeIfAbsent(asset, this::source)));
    boolean isChanged = !assets.equals(provided);
    provided = assets;
    return isChanged;
  }

  /** Once the work is drawn, the element will not go back to any other source. */
  void forgetUnused() {
    sources.keySet().retainAll(provided.values());
  }

  /** What a name in the element's Look stands for; null for files that only a script has seen. */
  @Nullable Asset assetOf(String name) {
    JSObject source = viewer.sourceOf(name);
    if (!JSArray.isArray(source)) {
      return Asset.ofUrl(JSObjects.toString(source));
    }
    for (Map.Entry<Asset, JSObject> known : sources.entrySet()) {
      if (isSameList(known.getValue(), source)) {
        return known.getKey();
      }
    }
    return null;
  }

  /** Hashes such files, after which {@link #assetOf} knows them. */
  @SuppressWarnings("unchecked")
  void hash(String name, Runnable then, Consumer<Failure> onFailure) {
    JSArray<File> source = (JSArray<File>) viewer.sourceOf(name);
    List<File> files = UserFiles.list(source);
    FileWorker.hash(
        files,
        refs -> {
          for (int i = 0; i < files.size(); i++) {
            cache.add(refs.get(i), files.get(i));
          }
          remember(Asset.of(name, refs), source);
          then.run();
        },
        onFailure);
  }

  private JSObject source(Asset asset) {
    List<File> files =
        asset.files().stream().map(file -> UserFiles.at(cache.content(file), file.path())).toList();
    return asset.url().isEmpty() ? UserFiles.array(files) : JSString.valueOf(asset.url());
  }

  @JSBody(
      params = {"one", "other"},
      script =
          "return one.length === other.length"
              + " && other.every(function(file, i) { return file === one[i]; });")
  private static native boolean isSameList(JSObject one, JSObject other);
}
