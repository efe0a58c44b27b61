package halflight.studio.panel;

import halflight.json.Json;
import halflight.look.Look;
import halflight.studio.element.Session;
import halflight.studio.panel.field.MorphField;
import halflight.studio.state.edit.Change;
import halflight.studio.text.Labels;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import java.util.List;
import java.util.Map;

/** A slider for each of the model's morph targets, with a box that narrows the list. */
final class MorphList {
  /** Every field is looked at on every edit, so a list of thousands would slow each drag. */
  private static final int MOST_SHOWN = 300;

  /** A list as short as this is quicker to read than to search. */
  private static final int FEW = 8;

  private MorphList() {}

  static Tag create(Session session, Scope scope, List<String> names) {
    Cell<String> query = new Cell<>(scope, "");
    Tag box = Tag.input("search").label("Search morphs");
    box.attr("placeholder", "Search " + Numbers.count(names.size()) + " morphs");
    box.on("input", event -> query.set(box.value()));
    Tag search = Tag.of("label", "search").add(Tag.icon("search"), box).show(names.size() > FEW);
    Tag reset =
        Tag.button(
            "reset", "Reset all", () -> session.change(new Change(Look.MORPHS.name(), Map.of())));
    reset.attr("class", "quiet").attr("title", "Hand every weight back to the clip or the file");
    scope.watch(
        () -> !Json.object(session.look().values().json(Look.MORPHS), "").isEmpty(), reset::enable);
    return Tag.of("section", "block")
        .add(Tag.of("div", "bar").add(Tag.of("h2").text("Morphs"), reset), search)
        .add(scope.swap(query::get, (inner, text) -> fields(session, inner, names, text)));
  }

  static List<String> matching(List<String> names, String query) {
    return names.stream().filter(name -> Labels.contains(name, query)).toList();
  }

  static Tag fields(Session session, Scope scope, List<String> names, String query) {
    List<String> found = matching(names, query);
    Tag list = Tag.of("div", "morphs");
    found.stream()
        .limit(MOST_SHOWN)
        .forEach(name -> list.add(MorphField.create(session, scope, name)));
    if (found.isEmpty()) {
      list.add(Tag.note("No morph matches “" + query + "”.").attr("role", "status"));
    } else if (found.size() > MOST_SHOWN) {
      list.add(Tag.note("Search to find the other " + (found.size() - MOST_SHOWN) + "."));
    }
    return list;
  }
}
