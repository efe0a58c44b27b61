package halflight.studio.panel;

import halflight.look.Animation;
import halflight.look.Look;
import halflight.look.param.Param;
import halflight.studio.element.Session;
import halflight.studio.panel.field.FieldFactory;
import halflight.studio.state.animation.Clips;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.List;

/** The clip that plays, and the weights of the morph targets. */
final class AnimationTab {
  static final List<Param> FIELDS = List.of(Animation.CLIP, Animation.SPEED, Animation.IN_PLACE);

  private AnimationTab() {}

  /** It is built only while it is open, so that hundreds of sliders cost other tabs nothing. */
  static Tag create(Workspace workspace) {
    return workspace.scope.swap(
        () -> workspace.tab.get() == Workspace.Tab.ANIMATION,
        (scope, isOpen) -> isOpen ? content(workspace, scope) : Tag.of("div"));
  }

  static boolean isOffered(Workspace workspace) {
    return hasClips(workspace) || !workspace.session.model().morphs().isEmpty();
  }

  static boolean hasClips(Workspace workspace) {
    return !workspace.session.model().clips().all().isEmpty();
  }

  private static Tag content(Workspace workspace, Scope scope) {
    Session session = workspace.session;
    FieldFactory fields = new FieldFactory(workspace, scope);
    Tag clip = Tag.of("div");
    FIELDS.forEach(
        param -> clip.add(fields.dimmedWithoutEffect(Clips.SECTION, Look.ANIMATION, param)));
    scope.watch(() -> hasClips(workspace), clip::show);
    Tag morphs =
        scope.swap(
            () -> session.model().morphs(),
            (inner, names) ->
                names.isEmpty() ? Tag.of("div") : MorphList.create(session, inner, names));
    return Tag.of("div").add(clip, morphs);
  }
}
