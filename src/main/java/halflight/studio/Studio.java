package halflight.studio;

import halflight.studio.menu.ExportMenu;
import halflight.studio.overlay.Overlay;
import halflight.studio.overlay.RampPainter;
import halflight.studio.panel.Panel;
import halflight.studio.workspace.Navigation;
import halflight.studio.workspace.Workspace;

/** The entry point of {@code studio.js}. */
public final class Studio {
  private Studio() {}

  public static void main(String[] args) {
    Workspace workspace = new Workspace();
    Navigation.start(workspace);
    RampPainter painter = new RampPainter(workspace);
    Overlay.install(workspace, painter);
    Panel.install(workspace, painter);
    TopBar.install(workspace);
    ExportMenu.install(workspace);
    PageInput.install(workspace);
  }
}
