package halflight.studio.open;

import halflight.io.file.NamedBytes;
import halflight.studio.state.file.FileKind;
import halflight.studio.state.file.FileRef;
import halflight.studio.state.file.MapNames;
import halflight.studio.text.Delimited;
import halflight.studio.text.Paths;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.file.File;

/** A file that the user has just given. Two may have one path, so it is known by identity. */
final class GivenFile {
  final File file;
  final String path;
  final FileKind kind;
  private @Nullable FileRef ref;

  GivenFile(File file) {
    this.file = file;
    path = file.getName();
    kind = FileKind.of(path);
  }

  /** Without what an operating system leaves in a folder. */
  static List<GivenFile> all(List<File> files) {
    return files.stream()
        .map(GivenFile::new)
        .filter(file -> !NamedBytes.isSystemFile(file.path))
        .toList();
  }

  static List<GivenFile> ofKind(List<GivenFile> files, FileKind... kinds) {
    return files.stream().filter(file -> List.of(kinds).contains(file.kind)).toList();
  }

  static List<String> paths(List<GivenFile> files) {
    return files.stream().map(file -> file.path).toList();
  }

  /** The models; failing those the zips, since download sites put the upload's own in theirs. */
  static List<GivenFile> models(List<GivenFile> files) {
    List<GivenFile> models = ofKind(files, FileKind.MODEL);
    // A zip beside a model is most often the one that it was unpacked from.
    return models.isEmpty() ? ofKind(files, FileKind.ZIP) : models;
  }

  /**
   * Texture sets have maps in OpenEXR too, so among other files one named as a map is passed over.
   */
  static List<GivenFile> panoramas(List<GivenFile> files) {
    return ofKind(files, FileKind.PANORAMA).stream()
        .filter(file -> files.size() == 1 || !(file.hasWord("exr") && MapNames.isMap(file.path)))
        .toList();
  }

  /** Among a model's files there may be JSON of other kinds. */
  static List<GivenFile> looks(List<GivenFile> files) {
    return ofKind(files, FileKind.JSON).stream()
        .filter(file -> files.size() == 1 || file.hasWord("look"))
        .toList();
  }

  /** {@code model} first, and then whatever may be of use to it. */
  static List<GivenFile> group(GivenFile model, List<GivenFile> files) {
    Set<GivenFile> group = new LinkedHashSet<>(List.of(model));
    group.addAll(
        ofKind(files, FileKind.SIDE_FILE, FileKind.IMAGE, FileKind.OTHER_IMAGE, FileKind.OTHER));
    return List.copyOf(group);
  }

  /** The files that these names mean, for each name that one does. */
  static Map<String, GivenFile> byName(List<String> names, List<GivenFile> files) {
    Map<String, GivenFile> named = new LinkedHashMap<>();
    Paths.match(names, paths(files))
        .forEach((name, file) -> named.put(names.get(name), files.get(file)));
    return named;
  }

  String name() {
    return Paths.fileName(path);
  }

  boolean isHashed() {
    return ref != null;
  }

  /** Once it is hashed. */
  FileRef ref() {
    return Objects.requireNonNull(ref);
  }

  GivenFile hashedAs(FileRef hashed) {
    ref = hashed;
    return this;
  }

  /** Firefox calls a second download {@code skin.look(1).json}. */
  private boolean hasWord(String word) {
    return Delimited.split(name().toLowerCase(Locale.ROOT), ". (").contains(word);
  }
}
