package halflight.studio.panel;

import halflight.platform.PageEvent;
import halflight.studio.overlay.RampPainter;
import halflight.studio.text.Labels;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Tag;
import halflight.studio.ui.TypedText;
import halflight.studio.workspace.Workspace;
import halflight.studio.workspace.Workspace.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The tabs, and the search box whose results take their place. */
public final class Panel {
  private final Workspace workspace;
  private final Cell<String> query;
  private final Tag search = Tag.find("#search");
  private final Tag pages = Tag.find("#pages");
  private final List<Tab> tabs = new ArrayList<>();
  private final List<Tag> buttons = new ArrayList<>();

  private Panel(Workspace workspace) {
    this.workspace = workspace;
    query = new Cell<>(workspace.scope, "");
  }

  public static void install(Workspace workspace, RampPainter painter) {
    Panel panel = new Panel(workspace);
    panel.add(Tab.MATERIAL, MaterialTab.create(workspace, painter));
    panel.add(Tab.LIGHTS, LightsTab.create(workspace));
    panel.add(Tab.SCENE, SceneTab.create(workspace));
    panel.add(Tab.ANIMATION, AnimationTab.create(workspace));
    panel.add(Tab.LEARN, LearnTab.create(workspace));
    panel.add(Tab.LOOKS, LooksTab.create(workspace));
    panel.addSearch();
    TypedText.commitBeforeActions();
    Tag.find("#messages").on("click", panel::keepFocusAfterClosing);
    Tag.find("#rail").add(PresetCards.create(workspace));
  }

  private void add(Tab tab, Tag content) {
    Tag page = Tag.of("div").attr("role", "tabpanel").add(content);
    Tag button = Tag.button(Labels.of(tab.name().toLowerCase(Locale.ROOT)), () -> open(tab));
    button.attr("role", "tab").attr("aria-controls", page.id()).on("keydown", this::step);
    page.attr("aria-labelledby", button.id());
    workspace.scope.watch(
        () -> workspace.tab.get() == tab,
        isOpen -> button.state("aria-selected", isOpen).attr("tabindex", isOpen ? "0" : "-1"));
    workspace.scope.watch(() -> workspace.tab.get() == tab && query.get().isEmpty(), page::show);
    workspace.scope.watch(
        () -> isOffered(tab),
        isOffered -> {
          button.show(isOffered);
          if (!isOffered && workspace.tab.get() == tab) {
            workspace.openTab(Tab.MATERIAL);
          }
        });
    tabs.add(tab);
    buttons.add(button);
    Tag.find("#tabs").add(button);
    pages.add(page);
  }

  private boolean isOffered(Tab tab) {
    return tab != Tab.ANIMATION || AnimationTab.isOffered(workspace);
  }

  private void addSearch() {
    search.on("input", event -> query.set(search.value().trim()));
    pages.add(Search.results(workspace, query));
    workspace.scope.watch(
        () -> List.of(workspace.tab.get(), query.get()), view -> pages.element().setScrollTop(0));
    workspace.scope.watch(workspace.isPainting::get, isPainting -> clearSearch());
  }

  /** A notice or badge that is closed by the keyboard would take the focus with it. */
  private void keepFocusAfterClosing(PageEvent click) {
    if (click.getClickCount() == 0 && click.isOn(".square")) {
      buttons.get(tabs.indexOf(workspace.tab.get())).focus();
    }
  }

  private void open(Tab tab) {
    clearSearch();
    workspace.openTab(tab);
  }

  private void clearSearch() {
    search.value("");
    query.set("");
  }

  private void step(PageEvent event) {
    List<Tab> offered = tabs.stream().filter(this::isOffered).toList();
    int count = offered.size();
    int now = offered.indexOf(workspace.tab.get());
    int next =
        switch (event.getKey()) {
          case "ArrowRight" -> (now + 1) % count;
          case "ArrowLeft" -> (now + count - 1) % count;
          case "Home" -> 0;
          case "End" -> count - 1;
          default -> now;
        };
    if (next != now) {
      event.preventDefault();
      open(offered.get(next));
      buttons.get(tabs.indexOf(offered.get(next))).focus();
    }
  }
}
