package halflight.studio.open;

import halflight.json.BadInputException;
import halflight.studio.files.UserFiles;
import halflight.studio.state.ModelInfo;
import halflight.studio.state.file.Asset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.file.File;

/** An image, or a model with its side files, that the element is reading ahead of any Look. */
final class Preloaded {
  final JSArray<File> source;

  /** Once a model is read. */
  ModelInfo info = ModelInfo.NONE;

  /** Why it could not be read, where that does not end the job; else empty. */
  String problem = "";

  private final List<GivenFile> files;

  Preloaded(List<GivenFile> files) {
    this.files = files;
    source = UserFiles.array(files.stream().map(file -> file.file).toList());
  }

  static Map<String, Asset> assets(Map<String, Preloaded> loads) {
    Map<String, Asset> assets = new HashMap<>();
    loads.forEach((name, loaded) -> assets.put(name, loaded.asset()));
    return assets;
  }

  /** Of the image or the model itself. */
  String path() {
    return files.get(0).path;
  }

  /** For a file that is to be the model. */
  void checkMesh() {
    if (!info.hasMesh()) {
      throw new BadInputException("it has no triangles, only clips").in(path());
    }
  }

  /** A folder may hold much that its model has no use for, and that need not be stored. */
  List<GivenFile> used() {
    if (info.files().isEmpty()) {
      return files;
    }
    Map<String, GivenFile> byPath = new HashMap<>();
    files.forEach(file -> byPath.putIfAbsent(file.path, file));
    return info.files().stream().map(byPath::get).toList();
  }

  /** Once the job's files are ready. */
  Asset asset() {
    return Asset.of(used().stream().map(GivenFile::ref).toList());
  }
}
