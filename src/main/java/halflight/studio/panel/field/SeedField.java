package halflight.studio.panel.field;

import halflight.json.Json;
import halflight.look.param.NumberParam;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Tag;

/** A whole number to type. It has no slider, since neighbouring seeds have nothing in common. */
final class SeedField {
  private SeedField() {}

  static Tag create(Row row, NumberParam param) {
    Tag box =
        row.textBox(
            row.title + " value",
            () -> Json.numeral((Double) row.binding.get()),
            typed ->
                row.binding.set(
                    param.check(Math.floor(Numbers.parse(typed, "", param.max())), row.title)));
    return row.add(row.labelled(box.attr("inputmode", "numeric")));
  }
}
