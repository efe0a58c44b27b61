package halflight.studio.panel.field;

import halflight.json.Json;
import halflight.look.Look;
import halflight.studio.element.Session;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.Trees;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The weight of one morph target. Until it is set, the clip or the file gives the weight. */
public final class MorphField {
  private static final String HELP =
      "A weight that you set wins over the clip's. Reset hands it back to the clip or the file";

  private MorphField() {}

  public static Tag create(Session session, Scope scope, String name) {
    Supplier<Object> weight =
        () -> Trees.get(session.look().json(), List.of(Look.MORPHS.name(), name));
    Consumer<Object> write =
        value -> session.change(new Change(Look.MORPHS.name() + "." + name, value));
    Supplier<Boolean> isSet = () -> weight.get() != Json.NULL;
    Binding binding =
        new Binding(weight, write, () -> Json.NULL, isSet, () -> write.accept(Json.NULL));
    Row row = new Row(scope, name, HELP, binding);
    Supplier<String> text = () -> weight.get() instanceof Double set ? Numbers.format(set) : "";
    Tag slider = Slider.create();
    slider.on("input", event -> write.accept(Numbers.round(Slider.place(slider), 2)));
    scope.watch(
        weight,
        value -> {
          Slider.moveTo(slider, value instanceof Double set ? Math.max(0, Math.min(1, set)) : 0);
          slider.attr("aria-valuetext", isSet.get() ? text.get() : "automatic");
        });
    Tag box = row.textBox(name + " value", text, typed -> write.accept(parse(typed)));
    Tag number = Tag.of("span", "number").add(box.attr("placeholder", "auto"));
    return row.add(row.labelled(slider), number);
  }

  /** A typed weight may go beyond the slider's ends, and an empty box hands the weight back. */
  private static Object parse(String typed) {
    return typed.isBlank() ? Json.NULL : Look.MORPHS.entry().clamp(Numbers.parse(typed, "", 1));
  }
}
