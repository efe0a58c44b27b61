package halflight.look.param;

import halflight.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object with declared keys. Each declaring method adds a member and returns it. */
public sealed class Group extends Param permits RampParam {
  private final List<Param> members = new ArrayList<>();
  private final List<String> headings = new ArrayList<>();
  private final List<Param> featured = new ArrayList<>();

  /** Whether a missing key stays missing instead of taking its default. */
  private boolean isSparse;

  private String heading = "";
  private boolean isNextFeatured;

  public Group(String name, @Help String help) {
    super(name, help);
  }

  /** A group that may hold any of {@code members}, and of a group among them any of its keys. */
  static Group sparse(String name, List<Param> members) {
    Group sparse = new Group(name, "");
    sparse.isSparse = true;
    for (Param member : members) {
      // A ramp is one value: it is overridden whole.
      sparse.add(
          member instanceof Group group && !(group instanceof RampParam)
              ? sparse(group.name(), group.members())
              : member);
    }
    return sparse;
  }

  /** The panel folds the members declared from here on under this heading. */
  public final Group under(@Help String heading) {
    this.heading = heading;
    return this;
  }

  /** The panel shows the next member at once, outside any fold. Keep these few. */
  public final Group featured() {
    isNextFeatured = true;
    return this;
  }

  public final <P extends Param> P add(P member) {
    members.add(member);
    headings.add(heading);
    if (isNextFeatured) {
      featured.add(member);
    }
    isNextFeatured = false;
    return member;
  }

  public final NumberParam number(
      String name, double min, double max, double initial, @Help String help) {
    return number(name, min, max, initial, "", help);
  }

  public final NumberParam number(
      String name, double min, double max, double initial, @Help String unit, @Help String help) {
    return add(new NumberParam(name, min, max, initial, unit, help));
  }

  public final FlagParam flag(String name, boolean initial, @Help String help) {
    return add(new FlagParam(name, initial, help));
  }

  public final ColorParam color(String name, String initial, @Help String help) {
    return add(new ColorParam(name, initial, help));
  }

  public final ChoiceParam choice(String name, List<String> options, @Help String help) {
    return add(new ChoiceParam(name, options, help));
  }

  public final VectorParam vector(String name, double bound, @Help String unit, @Help String help) {
    return vector(name, -bound, bound, List.of(0.0, 0.0, 0.0), unit, help);
  }

  public final VectorParam vector(
      String name,
      double min,
      double max,
      List<Double> initial,
      @Help String unit,
      @Help String help) {
    return add(
        new VectorParam(
            new NumberParam(name, min, max, initial.get(1), unit, help), initial, help));
  }

  public final AssetParam asset(String name, List<String> builtIns, @Help String help) {
    return add(new AssetParam(name, builtIns, false, help));
  }

  public final RampParam ramp(String name, List<Object> stops, @Help String help) {
    return add(new RampParam(name, stops, help));
  }

  /** Has the member that was just declared take {@code file} too, and by default. */
  public final FileDefaultParam orFile(Param last) {
    FileDefaultParam member = new FileDefaultParam(last);
    members.set(members.size() - 1, member);
    return member;
  }

  /** In the order of declaration. */
  public final List<Param> members() {
    return members;
  }

  /** Empty for a member that was declared before any heading. A channel has its vector's. */
  public final String heading(Param member) {
    for (int i = 0; i < members.size(); i++) {
      if (members.get(i) instanceof VectorParam vector && member.name().startsWith(vector.name())) {
        return headings.get(i);
      }
    }
    return headings.get(members.indexOf(member));
  }

  public final boolean isFeatured(Param member) {
    return featured.contains(member);
  }

  /** The member called {@code key}; {@code path} is this group's, for the refusal. */
  public final Param member(String key, String path) {
    for (Param member : members) {
      if (member.name().equals(key)) {
        return member;
      }
    }
    throw unknownKey(join(path, key));
  }

  @Override
  public final Object fallback() {
    return check(new LinkedHashMap<String, Object>(), name());
  }

  @Override
  public final Object check(Object node, String path) {
    Map<String, Object> given = Json.object(node, path);
    for (String key : given.keySet()) {
      member(key, path);
    }
    Map<String, Object> checked = new LinkedHashMap<>();
    for (Param member : members) {
      Object value = given.get(member.name());
      if (value != null) {
        checked.put(member.name(), member.check(value, join(path, member.name())));
      } else if (!isSparse) {
        checked.put(member.name(), member.fallback());
      }
    }
    return checked;
  }

  @Override
  protected final Object replaceInside(
      Object current, List<String> keys, Object value, String path) {
    String key = keys.get(0);
    Param member = member(key, path);
    Map<String, Object> object = new LinkedHashMap<>(Json.object(current, path));
    if (isSparse && keys.size() == 1 && value == Json.NULL) {
      object.remove(key);
    } else {
      Object old = object.get(key);
      object.put(
          key,
          member.replace(
              old == null ? member.fallback() : old, rest(keys), value, join(path, key)));
    }
    return object;
  }
}
