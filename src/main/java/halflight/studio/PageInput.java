package halflight.studio;

import halflight.platform.PageEvent;
import halflight.studio.state.edit.Address;
import halflight.studio.ui.Tag;
import halflight.studio.ui.TypedText;
import halflight.studio.workspace.Preview;
import halflight.studio.workspace.Workspace;
import java.util.List;
import java.util.Locale;

/** Page-wide input: shortcuts, dropped files, and the ends of undo steps. */
final class PageInput {
  /** Where undo belongs to the text being typed. */
  private static final String TYPING =
      "[type=text]:not(.number *), [type=search], [" + TypedText.PENDING + "]";

  private final Workspace workspace;
  private final Tag page = Tag.find("html");

  private PageInput(Workspace workspace) {
    this.workspace = workspace;
  }

  static void install(Workspace workspace) {
    PageInput input = new PageInput(workspace);
    input.divideUndoSteps();
    input.takeDrops();
    input.page.on("keydown", input::key);
  }

  /** A step runs from one press to the next, so a drag, a held key or a picker's session is one. */
  private void divideUndoSteps() {
    page.before("pointerdown", event -> workspace.session.seal());
    page.before("click", event -> sealUnless(event.isOn("half-light")));
    page.on("change", event -> sealUnless(event.isOn("half-light")));
    page.before(
        "keydown",
        event ->
            sealUnless(
                event.isRepeat()
                    || List.of("Shift", "Control", "Alt", "Meta").contains(event.getKey())));
  }

  private void sealUnless(boolean isSameStep) {
    if (!isSameStep) {
      workspace.session.seal();
    }
  }

  private void takeDrops() {
    page.on(
        "dragover",
        event -> {
          if (event.hasFiles()) {
            event.preventDefault();
            page.flag("data-dropping", true);
          }
        });
    page.on("dragleave", event -> page.flag("data-dropping", false));
    page.before("drop", event -> page.flag("data-dropping", false));
    page.on(
        "drop",
        event -> {
          if (event.hasFiles()) {
            event.preventDefault();
            workspace.opener.drop(event);
          }
        });
  }

  private void key(PageEvent event) {
    if (event.isOn("dialog, dialog *, [popover] *")) {
      return;
    }
    String key = event.getKey().toLowerCase(Locale.ROOT);
    if (event.isShortcut() ? shortcut(key, event) : plainKey(key, event)) {
      event.preventDefault();
    }
  }

  private boolean shortcut(String key, PageEvent event) {
    if ((key.equals("z") || key.equals("y")) && !event.isOn(TYPING)) {
      workspace.move(key.equals("y") || event.isShiftKey() ? 1 : -1);
    } else if (key.equals("s") || key.equals("o")) {
      Tag.find(key.equals("s") ? "#save" : "#open").element().click();
    } else {
      return false;
    }
    return true;
  }

  private boolean plainKey(String key, PageEvent event) {
    boolean isSearch = key.equals("/") && !event.isOn("[type=text], [type=search]");
    if (isSearch) {
      Tag.find("#search").focus();
    }
    // Esc may already have served to clear a box. Painting ends all the same.
    boolean isHandled = event.isDefaultPrevented() || event.isOn("#search:not(:placeholder-shown)");
    if (key.equals("escape") && (!isHandled || workspace.isPainting.get())) {
      stepBack();
    }
    return isSearch;
  }

  private void stepBack() {
    if (workspace.isPainting.get() || !workspace.preview.get().is(Preview.Kind.NONE)) {
      workspace.show(Preview.NONE);
    } else {
      workspace.selectPart(Address.WHOLE);
    }
  }
}
