package halflight.studio.panel;

import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.SurfaceSettings;
import halflight.look.param.ChoiceParam;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.look.technique.Plain;
import halflight.look.technique.Planet;
import halflight.studio.panel.field.FieldFactory;
import halflight.studio.state.animation.Clips;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Relevance;
import halflight.studio.state.edit.Rigs;
import halflight.studio.text.Labels;
import halflight.studio.ui.Cell;
import halflight.studio.ui.Scope;
import halflight.studio.ui.Tag;
import halflight.studio.workspace.Workspace;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The fields, from every tab, that match a query by name, heading, help or option. Those that have
 * no effect are only named, in a note at the end.
 */
final class Search {
  /** A setting that matches the query; {@code address} is its group's. */
  private final class Match {
    private final Address address;
    private final Group group;
    private final Param member;

    /** A field stays once it is offered, so that none jumps as a slider is dragged to 0. */
    private boolean hasHadEffect;

    Match(Address address, Group group, Param member) {
      this.address = address;
      this.group = group;
      this.member = member;
    }

    Tag field(Scope inner) {
      return new FieldFactory(workspace, inner).dimmedWithoutEffect(address, group, member);
    }

    boolean isOffered() {
      hasHadEffect |= Relevance.hasEffect(workspace.look(), address, group, member);
      return hasHadEffect && Relevance.applies(workspace.look(), address, group, member);
    }
  }

  private final Workspace workspace;
  private final Scope scope;
  private final String query;
  private final Tag found = Tag.of("div", "results");
  private final List<Match> matches = new ArrayList<>();
  private boolean hasMorphs;

  private Search(Workspace workspace, Scope scope, String query) {
    this.workspace = workspace;
    this.scope = scope;
    this.query = query;
  }

  static Tag results(Workspace workspace, Cell<String> query) {
    return workspace.scope.swap(
        () ->
            List.of(
                query.get(),
                workspace.part(),
                workspace.technique(),
                AnimationTab.hasClips(workspace),
                workspace.session.model().morphs(),
                workspace.look().lights().size()),
        (scope, key) ->
            query.get().isEmpty() ? Tag.of("div") : find(workspace, scope, query.get()));
  }

  private static Tag find(Workspace workspace, Scope scope, String query) {
    Search search = new Search(workspace, scope, query);
    Address material = Address.material(workspace.part());
    String of = workspace.part().isEmpty() ? "" : " of " + workspace.part();
    search.in("Material" + of, material, Look.PARAMS, List.of(Look.TECHNIQUE));
    for (Group group : List.of(workspace.params(), Maps.PARAMS, SurfaceSettings.PARAMS)) {
      search.in(Labels.of(group.name()) + of, material.child(group), group, group.members());
    }
    if (Relevance.isMasked(workspace.look(), workspace.part())) {
      search.in(
          "Outside the mask" + of,
          material.child(Plain.PARAMS),
          Plain.PARAMS,
          Plain.PARAMS.members());
    }
    if (workspace.params() == Planet.PARAMS) {
      for (Group group : List.of(Look.WORLD, Look.RINGS)) {
        search.in(Labels.of(group.name()), SceneTab.ROOT.child(group), group, group.members());
      }
    }
    for (int i = 0; i < workspace.look().lights().size(); i++) {
      search.in("Light " + (i + 1), Rigs.address(i), Light.PARAMS, Light.PARAMS.members());
    }
    search.in("Scene", SceneTab.ROOT, Look.PARAMS, SceneTab.FIELDS);
    for (Group group : SceneTab.groups()) {
      search.in(Labels.of(group.name()), SceneTab.ROOT.child(group), group, group.members());
    }
    search.inAnimation();
    Tag note = Tag.note("").attr("role", "status");
    scope.watch(search::noteText, note::text);
    return search.found.add(note);
  }

  private void in(String title, Address address, Group group, List<Param> members) {
    List<Match> inSection = new ArrayList<>();
    for (Param member : members) {
      if (Labels.matches(title + " " + keywords(group, member), query)) {
        inSection.add(new Match(address, group, member));
      }
    }
    Tag section = Tag.of("section").add(Tag.of("h2").text(title));
    for (Match match : inSection) {
      section.add(
          scope.swap(
              match::isOffered,
              (inner, isOffered) -> isOffered ? match.field(inner) : Tag.of("div")));
    }
    scope.watch(() -> inSection.stream().anyMatch(Match::isOffered), section::show);
    matches.addAll(inSection);
    found.add(section);
  }

  private void inAnimation() {
    if (AnimationTab.hasClips(workspace)) {
      in("Animation", Clips.SECTION, Look.ANIMATION, AnimationTab.FIELDS);
    }
    List<String> morphs = workspace.session.model().morphs();
    hasMorphs = !MorphList.matching(morphs, query).isEmpty();
    if (hasMorphs) {
      Tag fields = MorphList.fields(workspace.session, scope, morphs, query);
      found.add(Tag.of("section").add(Tag.of("h2").text("Morphs"), fields));
    }
  }

  private String noteText() {
    Set<String> leftOut = new LinkedHashSet<>();
    for (Match match : matches) {
      if (!match.isOffered()) {
        leftOut.add(Labels.of(match.member.name()));
      }
    }
    if (matches.isEmpty() && !hasMorphs) {
      return "No setting matches “" + query + "”.";
    }
    return leftOut.isEmpty()
        ? ""
        : "Left out, having no effect as things stand: " + String.join(", ", leftOut) + ".";
  }

  private static String keywords(Group group, Param member) {
    String options = member instanceof ChoiceParam choice ? String.join(" ", choice.options()) : "";
    String name = member.name();
    return String.join(" ", name, Labels.of(name), group.heading(member), member.help(), options);
  }
}
