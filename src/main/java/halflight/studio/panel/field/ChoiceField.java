package halflight.studio.panel.field;

import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A drop-down list. */
public final class ChoiceField {
  private ChoiceField() {}

  /** The options, and their labels, may change. */
  public static Tag create(
      Row row, Supplier<List<String>> options, UnaryOperator<String> label, Tag... buttons) {
    row.add(row.labelled(select(row.scope, row.binding, options, label)));
    return row.add(buttons);
  }

  static Tag select(
      Scope scope, Binding binding, Supplier<List<String>> options, UnaryOperator<String> label) {
    Tag select = Tag.of("select");
    Runnable show = () -> select.value((String) binding.get());
    scope.watch(
        () -> labelled(options.get(), label),
        pairs -> {
          select.text("");
          for (List<String> pair : pairs) {
            select.add(Tag.of("option").attr("value", pair.get(0)).text(pair.get(1)));
          }
          show.run();
        });
    scope.watch(binding::get, value -> show.run());
    select.on("change", event -> binding.set(select.value()));
    return select;
  }

  private static List<List<String>> labelled(List<String> options, UnaryOperator<String> label) {
    List<List<String>> pairs = new ArrayList<>();
    for (String option : options) {
      pairs.add(List.of(option, label.apply(option)));
    }
    return pairs;
  }
}
