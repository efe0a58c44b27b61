package halflight.studio.panel;

import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.ChoiceParam;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.studio.page.Workspace;
import halflight.studio.panel.field.FieldFactory;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Rigs;
import halflight.studio.text.Labels;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import java.util.ArrayList;
import java.util.List;

/** The fields, from every tab, that match a query by name, heading, help or option. */
final class Search {
  private final FieldFactory fields;
  private final String query;
  private final Tag found = Tag.of("div", "results");
  private boolean hasFound;

  private Search(FieldFactory fields, String query) {
    this.fields = fields;
    this.query = query;
  }

  static Tag results(Workspace workspace, Cell<String> query) {
    return workspace.scope.swap(
        () ->
            List.of(
                query.get(),
                workspace.part(),
                workspace.technique(),
                workspace.look().lights().size()),
        (scope, key) ->
            query.get().isEmpty() ? Tag.of("div") : find(workspace, scope, query.get()));
  }

  private static Tag find(Workspace workspace, Scope scope, String query) {
    Search search = new Search(new FieldFactory(workspace, scope), query);
    Address material = Address.material(workspace.part());
    String of = workspace.part().isEmpty() ? "" : " of " + workspace.part();
    search.in("Material" + of, material, Look.PARAMS, List.of(Look.TECHNIQUE));
    for (Group group : List.of(workspace.params(), Maps.PARAMS)) {
      search.in(Labels.of(group.name()) + of, material.child(group), group, group.members());
    }
    for (int i = 0; i < workspace.look().lights().size(); i++) {
      search.in("Light " + (i + 1), Rigs.address(i), Light.PARAMS, Light.PARAMS.members());
    }
    search.in("Scene", SceneTab.ROOT, Look.PARAMS, SceneTab.FIELDS);
    for (Group group : SceneTab.groups()) {
      search.in(Labels.of(group.name()), SceneTab.ROOT.child(group), group, group.members());
    }
    Tag nothing = Tag.note("No setting matches “" + query + "”.").attr("role", "status");
    return search.hasFound ? search.found : nothing;
  }

  private void in(String title, Address address, Group group, List<Param> members) {
    List<Tag> matches = new ArrayList<>();
    for (Param member : members) {
      if (Labels.matches(title + " " + keywords(group, member), query)) {
        matches.add(fields.member(address, member));
      }
    }
    if (!matches.isEmpty()) {
      found.add(Tag.of("h2").text(title)).add(matches.toArray(new Tag[0]));
      hasFound = true;
    }
  }

  private static String keywords(Group group, Param member) {
    String options = member instanceof ChoiceParam choice ? String.join(" ", choice.options()) : "";
    String name = member.name();
    return String.join(" ", name, Labels.of(name), group.heading(member), member.help(), options);
  }
}
