package halflight.studio.panel.field;

import halflight.json.BadInputException;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.ui.TypedText;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The frame of every field: a label, controls, a reset, a line of help and room for an error. */
public final class Row {
  final Scope scope;
  final String title;
  final Binding binding;

  private final Tag label;
  private final Tag controls = Tag.of("div", "controls");
  private final Tag help;
  private final Tag message = Tag.of("p", "message").attr("role", "alert");
  private final Tag reset;
  private final Tag row = Tag.of("div", "field");
  private Supplier<Object> target = () -> "";

  public Row(Scope scope, String title, String helpText, Binding binding) {
    this.scope = scope;
    this.title = title;
    this.binding = binding;
    label = Tag.of("label").text(title);
    help = Tag.of("p", "help").text(helpText);
    reset = Tag.iconButton("reset", "Reset " + title, this::reset);
    reset.attr("class", "quiet square reset");
    scope.watch(binding.isChanged(), isChanged -> reset.flag("disabled", !isChanged));
    scope.watch(binding.source(), value -> tell(""));
    row.add(label, controls, reset, help, message);
  }

  /**
   * For a field that edits whatever is selected. Refused text and its error are cleared when the
   * selection changes, even if the value does not.
   */
  Row forSelection(Supplier<Object> selection) {
    target = selection;
    scope.watch(selection, selected -> tell(""));
    return this;
  }

  /** Makes this the control that the label names and the help describes. */
  Tag labelled(Tag control) {
    label.attr("for", control.id());
    return control.attr("aria-describedby", help.id());
  }

  /** Adds controls, and returns the whole field. */
  Tag add(Tag... more) {
    controls.add(more);
    return row;
  }

  void tell(String text) {
    message.text(text);
  }

  /** A box for typing the value. {@code take} throws BadInputException for text it cannot use. */
  Tag textBox(String name, Supplier<String> shown, Consumer<String> take) {
    Tag box = Tag.input("text").label(name).attr("spellcheck", "false");
    box.attr("aria-describedby", message.id() + " " + help.id());
    Runnable show =
        () -> box.value(shown.get()).flag(TypedText.PENDING, false).state("aria-invalid", false);
    scope.watch(() -> List.of(shown.get(), target.get()), state -> show.run());
    box.on("focus", event -> box.selectText());
    box.on("input", event -> box.flag(TypedText.PENDING, true));
    box.on("change", event -> enter(box, take, show));
    return box.on(
        "keydown",
        event -> {
          boolean isPending = box.element().hasAttribute(TypedText.PENDING);
          if (isPending && List.of("ArrowUp", "ArrowDown").contains(event.getKey())) {
            // These keys step a number, which must start from what was typed.
            enter(box, take, show);
          } else if (isPending && event.getKey().equals("Escape")) {
            event.preventDefault();
            tell("");
            show.run();
          }
        });
  }

  private void enter(Tag box, Consumer<String> take, Runnable show) {
    try {
      tell("");
      take.accept(box.value());
      show.run();
    } catch (BadInputException refusal) {
      tell(refusal.getMessage());
      box.state("aria-invalid", true);
    }
  }

  private void reset() {
    // The button is about to be disabled, which would drop the keyboard's focus.
    controls.element().querySelector("input, select, button:not([hidden])").focus();
    binding.reset().run();
  }
}
