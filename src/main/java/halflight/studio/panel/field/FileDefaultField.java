package halflight.studio.panel.field;

import halflight.look.param.FileDefaultParam;
import halflight.look.param.NumberParam;
import halflight.studio.ui.Tag;
import java.util.List;

/** A number or a flag that follows the model's file until it is set. A reset hands it back. */
final class FileDefaultField {
  private static final List<String> LABELS = List.of("Model's own", "On", "Off");
  private static final List<Object> VALUES = List.of(FileDefaultParam.FILE, true, false);

  private FileDefaultField() {}

  /** What the control reads and writes, in place of the Look's value. */
  static Binding shown(Binding saved, FileDefaultParam param) {
    return param.given() instanceof NumberParam number
        ? saved.mapped(value -> value instanceof Double ? value : number.fallback(), value -> value)
        : saved.mapped(
            value -> LABELS.get(VALUES.indexOf(value)), label -> VALUES.get(LABELS.indexOf(label)));
  }

  static Tag create(Row row, FileDefaultParam param) {
    return param.given() instanceof NumberParam number
        ? NumberField.create(row, number)
        : ChoiceField.create(row, () -> LABELS, label -> label);
  }
}
