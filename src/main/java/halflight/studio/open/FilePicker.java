package halflight.studio.open;

import halflight.studio.files.UserFiles;
import halflight.studio.ui.Tag;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.File;

/** The browser's dialog for choosing files. */
final class FilePicker {
  private final Tag input = Tag.find("#picker");
  private final Consumer<List<File>> usual;
  private Consumer<List<File>> callback;

  FilePicker(Consumer<List<File>> usual) {
    this.usual = usual;
    callback = usual;
    input.on("change", event -> take());
    input.on("cancel", event -> reset());
  }

  void pickAny() {
    reset();
    input.element().click();
  }

  void pickFolder() {
    reset();
    input.flag("webkitdirectory", true).element().click();
  }

  void pickOne(String accept, Consumer<File> then) {
    pick(accept, /* takesSeveral= */ false, files -> then.accept(files.get(0)));
  }

  void pickSome(String accept, Consumer<List<File>> then) {
    pick(accept, /* takesSeveral= */ true, then);
  }

  private void pick(String accept, boolean takesSeveral, Consumer<List<File>> then) {
    reset();
    callback = then;
    input.attr("accept", accept).flag("multiple", takesSeveral).element().click();
  }

  private void take() {
    List<File> files = UserFiles.list(((HTMLInputElement) input.element()).getFiles());
    Consumer<List<File>> then = callback;
    reset();
    // Otherwise picking the same file again would fire no change event.
    input.value("");
    if (!files.isEmpty()) {
      then.accept(files);
    }
  }

  private void reset() {
    callback = usual;
    input.flag("accept", false).flag("webkitdirectory", false).flag("multiple", true);
  }
}
