package halflight.studio.menu;

import halflight.export.limit.EngineLimits;
import halflight.studio.ui.Tag;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Export menu's notes of what each engine cannot do of the open Look. */
final class LimitNotes {
  private record Engine(String folder, Tag count) {}

  private final List<Engine> engines = new ArrayList<>();
  private final Tag section = Tag.find("#export-limits");
  private final Tag choice = Tag.find("#export-limits-engine");
  private final Tag list = Tag.find("#export-limits ul");
  private @Nullable EngineLimits limits;

  LimitNotes() {
    choice.on("change", event -> showChosen());
  }

  /** The item gains a count of its limits, and the list follows the pointer or the focus to it. */
  void add(Tag item, String name, String folder) {
    Tag count = Tag.of("em");
    engines.add(new Engine(folder, count));
    choice.add(Tag.of("option").attr("value", folder).text(name));
    item.add(count).attr("aria-details", "export-limits");
    for (String type : List.of("pointerenter", "focus")) {
      item.on(
          type,
          event -> {
            choice.value(folder);
            showChosen();
          });
    }
  }

  /** With null it shows none, as while the model loads. */
  void show(@Nullable EngineLimits found) {
    limits = found;
    section.show(found != null);
    for (Engine engine : engines) {
      int count = found == null ? 0 : found.of(engine.folder).size();
      engine.count.text(count == 0 ? "" : count + (count == 1 ? " limit" : " limits"));
    }
    showChosen();
  }

  private void showChosen() {
    List<String> lines = limits == null ? List.of() : limits.of(choice.value());
    list.element().clear();
    for (String line : lines.isEmpty() ? List.of("None for this Look.") : lines) {
      list.add(Tag.of("li").text(line));
    }
  }
}
