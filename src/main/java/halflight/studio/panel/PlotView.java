package halflight.studio.panel;

import halflight.look.param.Group;
import halflight.look.param.Values;
import halflight.studio.learn.Plot;
import halflight.studio.learn.Plot.Axis;
import halflight.studio.learn.Plot.Curve;
import halflight.studio.panel.field.FieldFactory;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Incidence;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;

/**
 * A live plot from 0 to 1, with marks for the lights or the pointer, and the fields that shape it.
 */
final class PlotView {
  /** The side of the SVG's viewBox, which the style sheet stretches to fit. */
  private static final int SIDE = 1000;

  private final Workspace workspace;
  private final Scope scope;
  private final Plot plot;

  private PlotView(Workspace workspace, Scope scope, Plot plot) {
    this.workspace = workspace;
    this.scope = scope;
    this.plot = plot;
  }

  static Tag create(Workspace workspace, Scope scope, Plot plot) {
    PlotView view = new PlotView(workspace, scope, plot);
    Tag axis = Tag.spans("marks", plot.axis().marks());
    Tag area =
        Tag.of("div", "plot-area").add(view.drawing(), scope.swap(view::places, view::markers));
    return Tag.of("section", "plot")
        .add(Tag.of("h2").text(plot.title()), view.legend(), area, axis, view.fields());
  }

  private Tag legend() {
    Tag legend = Tag.of("div", "legend");
    for (Curve curve : plot.curves()) {
      legend.add(Tag.of("span", curve.cssClass()).text(curve.name()));
    }
    return legend;
  }

  private Tag drawing() {
    Tag drawing = Tag.svg("svg").attr("role", "img").label("Plot: " + plot.title());
    drawing.attr("viewBox", "0 0 " + SIDE + " " + SIDE).attr("preserveAspectRatio", "none");
    for (Curve curve : plot.curves()) {
      Tag line = Tag.svg("polyline").attr("class", curve.cssClass());
      scope.watch(
          () -> workspace.shading().values().json(),
          values -> line.attr("points", points(plot.sample(curve, new Values(values)))));
      drawing.add(line);
    }
    return drawing;
  }

  private static String points(double[] heights) {
    StringBuilder points = new StringBuilder();
    for (int i = 0; i < heights.length; i++) {
      points.append(SIDE * i / (heights.length - 1)).append(',');
      points.append((int) Math.rint(SIDE * (1 - heights[i]))).append(' ');
    }
    return points.toString();
  }

  /** Where each light is on an axis of phase, or the point under the pointer on one of N·L. */
  private List<Double> places() {
    List<Double> places = new ArrayList<>();
    if (plot.axis() == Axis.PHASE) {
      for (int i = 0; i < workspace.look().lights().size(); i++) {
        places.add(
            Axis.PHASE.place(Incidence.phase(workspace.session.lit(), i, workspace.viewer.time())));
      }
    } else if (plot.axis() == Axis.COSINE && workspace.hover.get() != Workspace.NOWHERE) {
      places.add(Axis.COSINE.place(workspace.hover.get()));
    }
    return places;
  }

  private Tag markers(Scope unused, List<Double> places) {
    Tag markers = Tag.of("div").attr("aria-hidden", "true");
    for (int i = 0; i < places.size(); i++) {
      Tag marker = Tag.of("span", "marker").style("--place", places.get(i));
      markers.add(plot.axis() == Axis.PHASE ? marker.text("" + (i + 1)) : marker);
    }
    return markers;
  }

  private Tag fields() {
    Group params = workspace.params();
    Address address = Address.material(workspace.part()).child(params);
    Tag fields = Tag.of("div");
    for (String name : plot.parameters()) {
      fields.add(new FieldFactory(workspace, scope).member(address, params.member(name, "")));
    }
    return fields;
  }
}
