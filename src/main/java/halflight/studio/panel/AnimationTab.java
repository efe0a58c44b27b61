package halflight.studio.panel;

import halflight.look.Animation;
import halflight.look.Look;
import halflight.look.param.Param;
import halflight.studio.element.Session;
import halflight.studio.panel.field.FieldFactory;
import halflight.studio.state.animation.ClipFiles;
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
    return !workspace.session.model().joints().isEmpty();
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
    Tag add = Tag.button("plus", "Add clips", workspace.opener::pickClips);
    add.attr("title", "From an FBX or glTF with the same joints, such as a download from Mixamo");
    Tag files =
        scope.swap(
            () -> ClipFiles.names(session.look()), (inner, names) -> files(workspace, names));
    return Tag.of("div").add(clip, Tag.of("div", "chips beside").add(add), files, morphs);
  }

  private static Tag files(Workspace workspace, List<String> names) {
    Tag list = Tag.of("ul", "clip-files").label("Files of clips").show(!names.isEmpty());
    for (String name : names) {
      Tag remove = Tag.iconButton("trash", "Remove " + name, () -> remove(workspace, name));
      list.add(Tag.of("li").add(Tag.of("span").text(name), remove));
    }
    return list;
  }

  private static void remove(Workspace workspace, String file) {
    Look look = workspace.look();
    Clips clips = workspace.session.model().clips();
    Look without = ClipFiles.without(look, clips, file);
    workspace.session.replace(clips.keptInView(look, without, workspace.viewer.framing()));
  }
}
