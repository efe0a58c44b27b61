package halflight.studio.panel.field;

import halflight.look.param.RampParam;
import halflight.platform.PageEvent;
import halflight.studio.learn.Plot.Axis;
import halflight.studio.page.Workspace;
import halflight.studio.state.edit.Stops;
import halflight.studio.text.Labels;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import java.util.ArrayList;
import java.util.List;

/** A ramp as a bar with a handle for each stop, and fields for the stop that is selected. */
final class RampEditor {
  /** Odd, so that one falls on the terminator. */
  private static final int SAMPLES = 257;

  private final Workspace workspace;
  private final Row row;
  private final RampParam param;
  private final Cell<Integer> selected;
  private final Tag bar = Tag.of("div", "ramp-bar");
  private final List<Tag> handles = new ArrayList<>();
  private final Tag colorRow;

  /** From the pointer to the stop that it took hold of, so that the stop does not jump. */
  private double grip;

  private boolean isHolding;
  private Stops shown;

  private RampEditor(Workspace workspace, Row row, RampParam param) {
    this.workspace = workspace;
    this.row = row;
    this.param = param;
    shown = stops();
    selected = new Cell<>(row.scope, shown.count() / 2);
    Binding color = Binding.of(() -> stops().color(index()), value -> recolor((String) value));
    colorRow = ColorField.create(new Row(row.scope, "Stop colour", RampParam.COLOR.help(), color));
  }

  static Tag create(Workspace workspace, Row row, RampParam param) {
    RampEditor editor = new RampEditor(workspace, row, param);
    return Tag.of("div", "ramp")
        .add(editor.heading(), editor.track(), Tag.spans("marks", Axis.COSINE.marks()))
        .add(
            editor.colorRow,
            editor.intensityRow(),
            editor.positionRow(),
            editor.interpolationRow());
  }

  private Tag heading() {
    Tag paint = Tag.button("brush", "Paint on the model", workspace::togglePainting);
    row.scope.watch(workspace.isPainting::get, isOn -> paint.state("aria-pressed", isOn));
    Tag add = Tag.iconButton("plus", "Add a stop", () -> add(stops().beside(index())));
    Tag remove = Tag.iconButton("trash", "Delete the stop", this::remove);
    row.scope.watch(() -> stops().canAdd(), add::enable);
    row.scope.watch(() -> stops().canRemove(), remove::enable);
    return row.add(paint.show(isPainted()), add, remove);
  }

  private Tag track() {
    Tag marker = Tag.of("div", "ramp-hover");
    row.scope.watch(
        workspace.hover::get,
        position -> {
          marker.show(isPainted() && position != Workspace.NOWHERE);
          marker
              .style("--place", (position + 1) / 2)
              .text(Numbers.format(Numbers.round(position, 2)));
        });
    row.scope.watch(row.binding::get, json -> show(stops()));
    Tag track = Tag.of("div", "ramp-track").attr("role", "group").label(row.title + " stops");
    track.add(bar, marker, row.scope.swap(() -> stops().count(), this::buildHandles));
    track.on("dblclick", event -> colorRow.element().querySelector("[type=color]").click());
    return track.onDrag(this::press, this::drag);
  }

  private Tag positionRow() {
    Binding position = Binding.of(() -> stops().position(index()), value -> move((Double) value));
    Row field = new Row(row.scope, "Stop position", RampParam.POSITION.help(), position);
    return NumberField.create(field, RampParam.POSITION);
  }

  private Tag intensityRow() {
    Binding intensity =
        Binding.of(() -> stops().intensity(index()), value -> brighten((Double) value));
    Row field = new Row(row.scope, "Stop intensity", RampParam.INTENSITY.help(), intensity);
    return NumberField.create(field, RampParam.INTENSITY);
  }

  private Tag interpolationRow() {
    String name = RampParam.INTERPOLATION.name();
    Binding binding = row.binding.member(name);
    Row field = new Row(row.scope, Labels.of(name), RampParam.INTERPOLATION.help(), binding);
    return ChoiceField.create(field, RampParam.INTERPOLATION::options, Labels::of);
  }

  /** The stop that has changed is selected, whether that was here, by painting or by an undo. */
  private void show(Stops stops) {
    int changed = stops.onlyChangeSince(shown);
    shown = stops;
    if (changed >= 0) {
      selected.set(changed);
    }
    String colors = String.join(",", stops.sample(SAMPLES));
    bar.style("background-image", "linear-gradient(90deg," + colors + ")");
  }

  private Tag buildHandles(Scope scope, int count) {
    handles.clear();
    Tag all = Tag.of("div");
    for (int i = 0; i < count; i++) {
      handles.add(handle(scope, i));
      all.add(handles.get(i));
    }
    return all;
  }

  private Tag handle(Scope scope, int index) {
    Tag handle = Tag.of("div", "stop").attr("role", "slider").attr("tabindex", "0");
    handle.label("Stop " + (index + 1)).attr("aria-valuemin", "-1").attr("aria-valuemax", "1");
    scope.watch(
        () -> stops().position(index),
        position ->
            handle
                .style("--place", (position + 1) / 2)
                .attr("aria-valuenow", Numbers.format(position)));
    scope.watch(() -> stops().color(index), color -> handle.style("--color", color));
    scope.watch(() -> index() == index, isSelected -> handle.flag("data-selected", isSelected));
    handle.on("focus", event -> selected.set(index));
    handle.on("pointerdown", event -> handle.focus());
    return handle.on("keydown", this::key);
  }

  private void press(PageEvent event) {
    boolean isOnStop = event.isOn(".stop");
    isHolding = isOnStop || stops().canAdd();
    if (!isOnStop) {
      add(positionOf(event));
    }
    grip = stops().position(index()) - positionOf(event);
  }

  private void drag(PageEvent event) {
    if (isHolding) {
      move(positionOf(event) + grip);
    }
  }

  private void key(PageEvent event) {
    double step = event.isShiftKey() ? 0.1 : 0.01;
    double position = stops().position(index());
    switch (event.getKey()) {
      case "ArrowLeft", "ArrowDown" -> move(position - step);
      case "ArrowRight", "ArrowUp" -> move(position + step);
      case "Home" -> move(-1);
      case "End" -> move(1);
      case "Delete", "Backspace" -> remove();
      case "Insert", "+" -> add(stops().beside(index()));
      case "Enter" -> colorRow.element().querySelector("[type=text]").focus();
      default -> {
        return;
      }
    }
    event.preventDefault();
  }

  private void add(double position) {
    if (stops().canAdd()) {
      row.binding.set(stops().add(position).json());
      handles.get(handles.size() - 1).focus();
    } else {
      row.tell("A ramp holds " + stops().count() + " stops at most.");
    }
  }

  private void remove() {
    if (stops().canRemove()) {
      row.binding.set(stops().remove(index()).json());
      handles.get(index()).focus();
    }
  }

  private void move(double position) {
    row.binding.set(stops().with(index(), position, stops().color(index())).json());
  }

  private void recolor(String color) {
    row.binding.set(stops().with(index(), stops().position(index()), color).json());
  }

  private void brighten(double intensity) {
    Stops stops = stops();
    row.binding.set(
        stops.with(index(), stops.position(index()), stops.color(index()), intensity).json());
  }

  private double positionOf(PageEvent event) {
    Tag.Box box = bar.box();
    return 2 * (event.getClientX() - box.left()) / box.width() - 1;
  }

  /** Whether painting on the model acts on this ramp, and not on another of the technique's. */
  private boolean isPainted() {
    return param == Stops.rampOf(workspace.params());
  }

  private int index() {
    return Math.min(selected.get(), stops().count() - 1);
  }

  private Stops stops() {
    return new Stops(param, row.binding.get());
  }
}
