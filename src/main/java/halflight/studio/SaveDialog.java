package halflight.studio;

import halflight.platform.PageCalls;
import halflight.platform.PageEvent;
import halflight.studio.ui.Downloads;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Project;
import halflight.studio.workspace.Workspace;

/** Downloads the project, or the Look alone. */
final class SaveDialog {
  private final Workspace workspace;
  private final Tag dialog = Tag.find("#save-dialog");
  private final Tag name = Tag.find("#file-name");

  SaveDialog(Workspace workspace) {
    this.workspace = workspace;
    Tag.find("#save-project").onClick(this::saveProject);
    Tag.find("#save-look").onClick(this::saveLook);
    name.on("keydown", this::key);
  }

  void open() {
    name.attr("placeholder", workspace.technique());
    PageCalls.showModal(dialog.element());
  }

  private void key(PageEvent event) {
    if (event.getKey().equals("Enter")) {
      // Otherwise the same key press would activate the Save button, which gets the focus back.
      event.preventDefault();
      saveProject();
    }
  }

  private void saveProject() {
    PageCalls.close(dialog.element());
    workspace.project.save(fileName(".zip"));
  }

  private void saveLook() {
    PageCalls.close(dialog.element());
    String file = fileName(".look.json");
    Downloads.save(Project.lookFile(workspace.look(), file), file);
  }

  private String fileName(String extension) {
    String typed = name.value().trim();
    String stem = typed.isEmpty() ? workspace.technique() : typed;
    return stem.endsWith(extension) ? stem : stem + extension;
  }
}
