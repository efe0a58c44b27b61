package halflight.studio.state.file;

import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a file's name in a Look stands for: an image, or a model followed by its side files.
 *
 * @param url in place of files, where a script has loaded it from an address; else empty
 */
public record Asset(List<FileRef> files, String url) {
  /** Where the files lay, and the order of the side files, make no difference to the result. */
  public static Asset of(List<FileRef> files) {
    String shared = Paths.folder(files.get(0).path());
    for (FileRef file : files) {
      while (!file.path().startsWith(shared)) {
        shared = Paths.folder(shared.substring(0, shared.length() - 1));
      }
    }
    int start = shared.length();
    List<FileRef> ordered = new ArrayList<>(files);
    ordered.replaceAll(file -> file.at(file.path().substring(start)));
    ordered.subList(1, ordered.size()).sort(Comparator.comparing(FileRef::path));
    return new Asset(ordered, "");
  }

  /** The same, with the file that {@code name} means put first. */
  public static Asset of(String name, List<FileRef> files) {
    List<FileRef> ordered = new ArrayList<>(files);
    int main = Paths.find(name, files.stream().map(FileRef::path).toList());
    ordered.add(0, ordered.remove(Math.max(main, 0)));
    return of(ordered);
  }

  public static Asset ofUrl(String url) {
    return new Asset(List.of(), url);
  }

  /** The hash of the image or model itself, whatever its side files; or the URL. */
  public String id() {
    return url.isEmpty() ? files.get(0).hash() : url;
  }

  /** Whether it is {@code other}, with or without more side files. */
  public boolean includes(Asset other) {
    List<String> hashes = files.stream().map(FileRef::hash).toList();
    return id().equals(other.id())
        && other.files.stream().allMatch(file -> hashes.contains(file.hash()));
  }

  /** The files without which it does not load. */
  public List<FileRef> required() {
    return files.stream().filter(file -> file.hash().equals(id()) || !file.isOptional()).toList();
  }

  /** With only the files that pass, or null if it would not load with those. */
  public @Nullable Asset only(Predicate<FileRef> test) {
    return required().stream().allMatch(test)
        ? new Asset(files.stream().filter(test).toList(), url)
        : null;
  }
}
