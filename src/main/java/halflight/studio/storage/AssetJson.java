package halflight.studio.storage;

import halflight.json.Json;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Assets as JSON, for entries and links. What is read may be damaged, or a stranger's. */
final class AssetJson {
  private static final int HASH_LENGTH = 64;

  private AssetJson() {}

  /** By name, each as its list of files or its URL. */
  static Object write(Map<String, Asset> assets) {
    Map<String, Object> json = new LinkedHashMap<>();
    assets.forEach(
        (name, asset) ->
            json.put(name, asset.url().isEmpty() ? writeFiles(asset.files()) : asset.url()));
    return json;
  }

  static Map<String, Asset> read(Object json) {
    Map<String, Asset> assets = new LinkedHashMap<>();
    Json.object(json, "assets").forEach((name, asset) -> assets.put(name, readAsset(asset, name)));
    return assets;
  }

  /** Each as {@code [path, size, hash]}. */
  static Object writeFiles(List<FileRef> files) {
    return files.stream()
        .map(file -> List.<Object>of(file.path(), (double) file.size(), file.hash()))
        .toList();
  }

  static List<FileRef> readFiles(Object json, String path) {
    return Json.list(json, path).stream().map(file -> readFile(file, path)).toList();
  }

  private static Asset readAsset(Object json, String name) {
    if (json.equals("") || json.equals(List.of())) {
      throw Json.mismatch(json, name, "files or a URL");
    }
    return json instanceof String url ? Asset.ofUrl(url) : new Asset(readFiles(json, name), "");
  }

  private static FileRef readFile(Object json, String path) {
    List<Object> fields = Json.list(json, path);
    if (fields.size() != 3 || Json.text(fields.get(2), path).length() != HASH_LENGTH) {
      throw Json.mismatch(json, path, "a path, a size and a hash");
    }
    return new FileRef(
        Json.text(fields.get(0), path),
        (int) Json.number(fields.get(1), path),
        (String) fields.get(2));
  }
}
