package halflight.studio.element;

import halflight.platform.PageCalls;
import halflight.studio.state.animation.Clips;
import halflight.studio.state.animation.Timeline;
import halflight.studio.ui.Scope;
import java.util.List;

/** The element's clock, in the seconds of the clip that plays. */
public final class Playhead {
  private final Session session;
  private final ViewerElement viewer;
  private final Scope clock;

  public Playhead(Session session, ViewerElement viewer, Scope clock) {
    this.session = session;
    this.viewer = viewer;
    this.clock = clock;
  }

  public Timeline timeline() {
    return session.model().clips().timeline(session.look());
  }

  public double position() {
    return timeline().position(viewer.time());
  }

  public void seek(double position) {
    viewer.setTime(timeline().timeAt(position));
    clock.refresh();
  }

  /** From its start. For a user who asks for reduced motion, a paused clock stays paused. */
  public void play() {
    viewer.setPaused(viewer.isPaused() && PageCalls.prefersReducedMotion());
    seek(0);
  }

  /**
   * Makes a change. If that gives the same clip another speed, the clock moves and not the pose.
   */
  public void keepingPose(Runnable change) {
    List<Object> clip = clip();
    Timeline before = timeline();
    double position = position();
    change.run();
    if (clip.equals(clip()) && !before.equals(timeline()) && timeline().moves()) {
      seek(position);
    }
  }

  private List<Object> clip() {
    return List.of(session.look().model(), Clips.CLIP.read(session.look()));
  }
}
