package halflight.studio;

import halflight.platform.PageCalls;
import halflight.platform.Promises;
import halflight.studio.state.file.FileNames;
import halflight.studio.storage.ShareLink;
import halflight.studio.storage.web.BrowserStorage;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.List;
import org.teavm.jso.browser.Location;

/** Shows the link to the Look, and what its receiver will need besides. */
final class ShareDialog {
  private final Workspace workspace;
  private final Tag link = Tag.find("#link");
  private final Tag status = Tag.find("#copied");

  ShareDialog(Workspace workspace) {
    this.workspace = workspace;
    link.on("focus", event -> link.selectText());
    Tag.find("#copy").onClick(this::copy);
  }

  void open() {
    Location page = Location.current();
    List<String> files = ShareLink.neededFiles(workspace.editor.work());
    String fragment = ShareLink.fragment(workspace.editor.work(), BrowserStorage.JSON);
    link.value(page.getProtocol() + "//" + page.getHost() + page.getPathName() + fragment);
    Tag.find("#link-needs")
        .text(
            "A link holds no files. Send "
                + FileNames.list(files)
                + " along with it, or save a project instead.")
        .show(!files.isEmpty());
    status.text("");
    PageCalls.showModal(Tag.find("#share-dialog").element());
  }

  private void copy() {
    Promises.when(
        PageCalls.copy(link.value()),
        done -> status.text("Copied."),
        refused -> {
          link.focus();
          status.text("The browser would not copy it. It is selected: press Ctrl+C.");
        });
  }
}
