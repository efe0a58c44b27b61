package halflight.studio.panel.field;

import halflight.studio.text.Colors;
import halflight.studio.ui.Tag;

/** A swatch that opens the browser's picker, and a box for typing a colour. */
public final class ColorField {
  private ColorField() {}

  public static Tag create(Row row) {
    Binding binding = row.binding;
    Tag swatch = Tag.input("color");
    swatch.on("input", event -> binding.set(swatch.value()));
    row.scope.watch(binding::get, color -> swatch.value((String) color));
    Tag box =
        row.textBox(
            row.title + " value",
            () -> (String) binding.get(),
            typed -> binding.set(Colors.parse(typed)));
    return row.add(row.labelled(swatch), Tag.of("span", "number").add(box));
  }
}
