package halflight.studio.panel.field;

import halflight.look.Animation;
import halflight.look.Look;
import halflight.look.param.Param;
import halflight.studio.element.Session;
import halflight.studio.state.animation.ClipInfo;
import halflight.studio.state.animation.Clips;
import halflight.studio.text.Numbers;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The Look's {@code animation}. A change to it may move the clock or the camera too. */
final class ClipFields {
  /** At no speed, every time of the clock is the clip's start, and the pose would be lost. */
  private static final double SLOWEST = 0.01;

  private final Workspace workspace;
  private final Session session;

  ClipFields(Workspace workspace) {
    this.workspace = workspace;
    session = workspace.session;
  }

  /** A member's usual binding, with what must go with a change. */
  Binding bind(Param member, Binding usual) {
    Consumer<Object> sink;
    if (member == Animation.CLIP) {
      sink = name -> choose((String) name);
    } else if (member == Animation.SPEED) {
      sink = speed -> workspace.playhead.keepingPose(() -> usual.set(moving((Double) speed)));
    } else {
      sink = value -> show(Clips.SECTION.child(member).set(session.look(), value));
    }
    return new Binding(
        usual.source(),
        sink,
        usual.initial(),
        usual.isChanged(),
        () -> sink.accept(usual.initial().get()));
  }

  Tag list(Row row) {
    return ChoiceField.create(row, () -> names((String) row.binding.get()), this::label);
  }

  private static double moving(double speed) {
    return speed == 0 ? SLOWEST : speed;
  }

  private void choose(String name) {
    show(session.model().clips().with(session.look(), name));
    workspace.playhead.seek(0);
  }

  private void show(Look next) {
    Clips clips = session.model().clips();
    session.replace(clips.keptInView(session.look(), next, workspace.viewer.framing()));
  }

  private List<String> names(String chosen) {
    List<String> names = new ArrayList<>(List.of(""));
    session.model().clips().all().forEach(clip -> names.add(clip.name()));
    if (!names.contains(chosen)) {
      names.add(chosen);
    }
    return names;
  }

  private String label(String name) {
    ClipInfo clip = session.model().clips().named(name);
    if (clip == null) {
      return name.isEmpty() ? "Own pose" : name + " (missing)";
    }
    return name + " (" + Numbers.format(Numbers.round(clip.duration(), 1)) + " s)";
  }
}
