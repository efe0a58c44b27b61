package halflight.studio.panel;

import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.studio.panel.field.FieldFactory;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.ModelSetup;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;

/** All of the Look that is neither material nor light. */
final class SceneTab {
  static final Address ROOT = Address.of("");
  static final List<Param> FIELDS = List.of(Look.MODEL, Look.VERTEX_COLOR, Look.SCENERY);

  private SceneTab() {}

  static Tag create(Workspace workspace) {
    FieldFactory fields = new FieldFactory(workspace, workspace.scope);
    Tag tab = Tag.of("div");
    for (Param param : FIELDS) {
      tab.add(fields.member(ROOT, param));
      if (param == Look.MODEL) {
        tab.add(
            placementButtons(workspace),
            fields.member(ROOT.child(Look.PLACEMENT), Placement.HEIGHT_MM));
      }
    }
    for (Group group : groups()) {
      tab.add(fields.foldedGroup(ROOT, group, Placement.HEIGHT_MM));
    }
    return tab;
  }

  private static Tag placementButtons(Workspace workspace) {
    Tag turn = Tag.button("turn", "Z is up", workspace.opener.models::turn);
    turn.attr("title", "Stand up a model that lies on its back");
    workspace.scope.watch(
        () -> ModelSetup.isZUp(workspace.look()), isOn -> turn.state("aria-pressed", isOn));
    Tag frame = Tag.button("frame", "Frame", workspace.opener.models::frame);
    return Tag.of("div", "chips beside")
        .add(turn, frame.attr("title", "Fit the whole model in the picture"));
  }

  /** The Look's sections, less the animation, and the material: those that a part can override. */
  static List<Group> groups() {
    List<String> material = new ArrayList<>();
    for (Param member : Look.PARTS.entry().members()) {
      material.add(member.name());
    }
    List<Group> groups = new ArrayList<>();
    for (Param member : Look.PARAMS.members()) {
      if (member instanceof Group group
          && group != Look.ANIMATION
          && !material.contains(group.name())) {
        groups.add(group);
      }
    }
    return groups;
  }
}
