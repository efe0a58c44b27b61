package halflight.studio.open;

import halflight.studio.state.Editor;
import halflight.studio.state.file.FileKind;
import halflight.studio.text.Paths;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Files that are of no use until the rest of their model comes, as when a glTF and its buffer are
 * given one after the other. They are let go when anything else is opened.
 */
final class HeldFiles {
  private final Editor editor;
  private List<GivenFile> files = List.of();
  private List<String> awaited = List.of();
  private BooleanSupplier isCurrent = () -> false;

  HeldFiles(Editor editor) {
    this.editor = editor;
  }

  /** {@code missing} is what their model lacks, if the model is among them. */
  void hold(List<GivenFile> given, List<String> missing) {
    files = given;
    awaited = missing;
    isCurrent = editor.untilNextOpening();
  }

  void clear() {
    files = List.of();
  }

  /** The given files, with those held if they go together. */
  List<GivenFile> joinedWith(List<GivenFile> given) {
    boolean belongs =
        GivenFile.models(files).isEmpty()
            ? !GivenFile.models(given).isEmpty()
                || !GivenFile.ofKind(given, FileKind.SIDE_FILE).isEmpty()
            : GivenFile.models(given).isEmpty()
                && !Paths.match(awaited, GivenFile.paths(given)).isEmpty();
    return belongs && isCurrent.getAsBoolean()
        ? Stream.concat(given.stream(), files.stream()).distinct().toList()
        : given;
  }
}
