package halflight.studio;

import halflight.platform.PageCalls;
import halflight.platform.Promises;
import halflight.studio.keep.ShareLink;
import halflight.studio.page.LookText;
import halflight.studio.page.Workspace;
import halflight.studio.state.edit.Assets;
import halflight.studio.ui.Tag;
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
    List<String> files = Assets.files(workspace.look());
    String fragment = ShareLink.fragment(LookText.compact(workspace.look()), files);
    link.value(page.getProtocol() + "//" + page.getHost() + page.getPathName() + fragment);
    Tag.find("#link-needs")
        .text(
            "A link holds no files. Send "
                + String.join(", ", files)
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
