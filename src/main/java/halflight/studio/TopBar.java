package halflight.studio;

import halflight.platform.PageCalls;
import halflight.studio.page.LocalStore;
import halflight.studio.page.Session;
import halflight.studio.page.Workspace;
import halflight.studio.ui.Tag;

/** Undo and redo, the ways in and out, and the theme. */
final class TopBar {
  private static final String THEME_KEY = "halflight.theme";

  private TopBar() {}

  static void install(Workspace workspace) {
    Session session = workspace.session;
    Tag undo = Tag.find("#undo").onClick(() -> session.move(-1));
    Tag redo = Tag.find("#redo").onClick(() -> session.move(1));
    workspace.scope.watch(() -> session.canMove(-1), undo::enable);
    workspace.scope.watch(() -> session.canMove(1), redo::enable);
    Tag.find("#open").onClick(workspace.intake::pickAny);
    Tag.find("#save").onClick(new SaveDialog(workspace)::open);
    Tag.find("#share").onClick(new ShareDialog(workspace)::open);
    Tag.find("#about").onClick(() -> PageCalls.showModal(Tag.find("#credits").element()));
    Tag.find("#theme").onClick(() -> workspace.notices.guard(TopBar::switchTheme));
    String theme = new LocalStore().get(THEME_KEY);
    if (theme != null) {
      Tag.find("html").attr("data-theme", theme);
    }
  }

  /** Until the user picks one, the theme is the system's. */
  private static void switchTheme() {
    Tag root = Tag.find("html");
    String picked = root.element().getAttribute("data-theme");
    boolean isDark = picked == null ? PageCalls.prefersDark() : picked.equals("dark");
    String theme = isDark ? "light" : "dark";
    root.attr("data-theme", theme);
    new LocalStore().put(THEME_KEY, theme);
  }
}
