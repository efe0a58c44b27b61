package halflight.studio;

import halflight.platform.PageCalls;
import halflight.studio.state.Editor;
import halflight.studio.storage.web.WebStorage;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;

/** Undo and redo, the ways in and out, and the theme. */
final class TopBar {
  private static final String THEME_KEY = "halflight.theme";

  private TopBar() {}

  static void install(Workspace workspace) {
    Editor editor = workspace.editor;
    Tag undo = Tag.find("#undo").onClick(() -> workspace.move(-1));
    Tag redo = Tag.find("#redo").onClick(() -> workspace.move(1));
    workspace.scope.watch(() -> editor.canMove(-1), undo::enable);
    workspace.scope.watch(() -> editor.canMove(1), redo::enable);
    Tag.find("#open").onClick(workspace.opener::pickAny);
    Tag.find("#save").onClick(new SaveDialog(workspace)::open);
    Tag.find("#share").onClick(new ShareDialog(workspace)::open);
    Tag.find("#about").onClick(() -> PageCalls.showModal(Tag.find("#credits").element()));
    Tag.find("#theme").onClick(TopBar::switchTheme);
    String theme = WebStorage.LOCAL.get(THEME_KEY);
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
    WebStorage.LOCAL.put(THEME_KEY, theme);
  }
}
