package halflight.studio.panel.field;

import halflight.look.Rings;
import halflight.look.World;
import halflight.look.param.Param;
import halflight.look.param.RampParam;
import halflight.platform.PageEvent;
import halflight.studio.learn.Plot.Axis;
import halflight.studio.state.edit.Stops;
import halflight.studio.text.Labels;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Drag;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A ramp as a bar with a handle for each stop, and fields for the stop that is selected. */
final class RampEditor {
  /** Odd, so that one falls on the terminator. */
  private static final int SAMPLES = 257;

  /** A press on the bar within this many CSS pixels of a stop takes that stop, and adds none. */
  private static final double MOUSE_REACH = 5;

  private static final double TOUCH_REACH = 12;

  /** The left, middle and right of the ramps that are not read by N·L. */
  private static final Map<RampParam, List<String>> MARKS =
      Map.of(
          World.GROUND, List.of("Rock", "Soil", "Sand"),
          World.PLANTS, List.of("Grass", "Woods", "Rain forest"),
          World.SEA, List.of("Deep", "Shelf", "Shore"),
          World.GASES, List.of("Belts", "", "Zones"),
          Rings.COLORS, List.of("Inner", "", "Outer"));

  private final Workspace workspace;
  private final Row row;
  private final RampParam param;
  private final Cell<Integer> selected;
  private final Tag bar = Tag.of("div", "ramp-bar");
  private final Tag track = Tag.of("div", "ramp-track");
  private final Tag colorRow;

  /** From left to right, as {@link #order} is. */
  private final List<Tag> handles = new ArrayList<>();

  private Stops shown;

  /** The index of the stop that each handle stands for. */
  private List<Integer> order;

  /** From the pointer to the stop being dragged, so that the stop does not jump. */
  private double dragOffset;

  private boolean isDraggingStop;

  private RampEditor(Workspace workspace, Row row, RampParam param) {
    this.workspace = workspace;
    this.row = row;
    this.param = param;
    shown = stops();
    order = shown.leftToRight();
    selected = new Cell<>(row.scope, order.get(order.size() / 2));
    // First, so that the selection is up to date for all that shows it.
    row.scope.watch(row.binding::get, json -> show(stops()));
    Binding color = Binding.of(() -> stops().color(index()), value -> recolor((String) value));
    colorRow = ColorField.create(stopRow("Stop colour", RampParam.COLOR, color));
  }

  static Tag create(Workspace workspace, Row row, RampParam param) {
    RampEditor editor = new RampEditor(workspace, row, param);
    return Tag.of("div", "ramp")
        .add(
            editor.heading(),
            editor.track(),
            Tag.spans("marks", MARKS.getOrDefault(param, Axis.COSINE.marks())))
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
    track.attr("role", "group").label(row.title + " stops");
    track.add(bar, marker, row.scope.swap(() -> order.size(), this::buildHandles));
    row.scope.watch(() -> List.of(order.size(), selectedRank()), state -> keepFocusOnSelection());
    track.on("focusin", event -> setTabOrder(true));
    track.on("focusout", event -> setTabOrder(false));
    track.on("dblclick", event -> colorRow.element().querySelector("[type=color]").click());
    return new Drag(this::press, this::drag).onTrack(track);
  }

  private Tag positionRow() {
    Binding position = Binding.of(() -> stops().position(index()), value -> move((Double) value));
    Row field = stopRow("Stop position", RampParam.POSITION, position);
    return NumberField.create(field, RampParam.POSITION);
  }

  private Tag intensityRow() {
    Binding intensity =
        Binding.of(() -> stops().intensity(index()), value -> brighten((Double) value));
    Row field = stopRow("Stop intensity", RampParam.INTENSITY, intensity);
    return NumberField.create(field, RampParam.INTENSITY);
  }

  private Row stopRow(String title, Param member, Binding binding) {
    return new Row(row.scope, title, (MARKS.containsKey(param) ? param : member).help(), binding)
        .forSelection(() -> List.of(order.size(), index()));
  }

  private Tag interpolationRow() {
    String name = RampParam.INTERPOLATION.name();
    Binding binding = row.binding.member(name);
    Row field = new Row(row.scope, Labels.of(name), RampParam.INTERPOLATION.help(), binding);
    return ChoiceField.create(field, RampParam.INTERPOLATION::options, Labels::of);
  }

  /** The stop that has changed is selected, whether that was here, by painting or by an undo. */
  private void show(Stops stops) {
    int selection = stops.selectionAfter(shown, selected.get());
    // If the stop is deleted or undone in mid-drag, the drag must not go on with another.
    isDraggingStop &= stops.count() == shown.count();
    shown = stops;
    order = stops.leftToRight();
    selected.set(selection);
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

  /** {@code rank} counts from the left. A stop that passes another changes handles with it. */
  private Tag handle(Scope scope, int rank) {
    Tag handle = Tag.of("div", "stop").attr("role", "slider").attr("tabindex", "0");
    handle.label("Stop " + (rank + 1)).attr("aria-valuemin", "-1").attr("aria-valuemax", "1");
    scope.watch(
        () -> shown.position(order.get(rank)),
        position ->
            handle
                .style("--place", (position + 1) / 2)
                .attr("aria-valuenow", Numbers.format(position)));
    scope.watch(() -> shown.color(order.get(rank)), color -> handle.style("--color", color));
    scope.watch(() -> selectedRank() == rank, isOn -> handle.flag("data-selected", isOn));
    handle.on("focus", event -> selected.set(order.get(rank)));
    return handle.on("keydown", this::key);
  }

  private void keepFocusOnSelection() {
    if (track.containsFocus()) {
      focusSelection();
    }
    setTabOrder(track.containsFocus());
  }

  private void focusSelection() {
    handles.get(selectedRank()).focusInPlace();
  }

  /**
   * Tab goes through the stops from left to right, and selects each. Shift+Tab from the fields
   * below must come back to the stop that they edit, so from outside those right of it are skipped.
   */
  private void setTabOrder(boolean isFocusInside) {
    for (int rank = 0; rank < handles.size(); rank++) {
      handles.get(rank).attr("tabindex", isFocusInside || rank <= selectedRank() ? "0" : "-1");
    }
  }

  private void press(PageEvent event) {
    double position = positionOf(event);
    int nearest = stops().nearest(position, index());
    double pixels = Math.abs(stops().position(nearest) - position) * bar.box().width() / 2;
    boolean isOnStop =
        event.isOn(".stop") || pixels <= (Drag.isTouch(event) ? TOUCH_REACH : MOUSE_REACH);
    boolean hasStop = isOnStop || stops().canAdd();
    if (isOnStop) {
      selected.set(nearest);
      focusSelection();
    } else {
      add(position);
    }
    isDraggingStop = hasStop;
    dragOffset = stops().position(index()) - position;
  }

  private void drag(PageEvent event) {
    if (isDraggingStop) {
      move(positionOf(event) + dragOffset);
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
      focusSelection();
    } else {
      row.tell("A ramp holds " + stops().count() + " stops at most.");
    }
  }

  private void remove() {
    if (stops().canRemove()) {
      row.binding.set(stops().remove(index()).json());
      focusSelection();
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
    return selected.get();
  }

  private int selectedRank() {
    return order.indexOf(index());
  }

  private Stops stops() {
    return new Stops(param, row.binding.get());
  }
}
