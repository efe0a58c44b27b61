package halflight.look.param;

import halflight.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Typed reads from an object that its {@link Group} has checked. */
public final class Values {
  private final Map<String, Object> object;

  public Values(Object checked) {
    object = Json.object(checked, "");
  }

  /** The object itself, which must not be changed. */
  public Map<String, Object> json() {
    return object;
  }

  public Object json(Param member) {
    return Objects.requireNonNull(object.get(member.name()));
  }

  public double get(NumberParam member) {
    return (Double) json(member);
  }

  public boolean get(FlagParam member) {
    return (Boolean) json(member);
  }

  public String get(ChoiceParam member) {
    return (String) json(member);
  }

  public String get(AssetParam member) {
    return (String) json(member);
  }

  public String get(TextParam member) {
    return (String) json(member);
  }

  public MapSource get(MapParam member) {
    return MapSource.of(json(member));
  }

  /** Linear red, green and blue. */
  public double[] get(ColorParam member) {
    return ColorParam.linear((String) json(member));
  }

  public double[] get(VectorParam member) {
    List<Object> xyz = Json.list(json(member), "");
    return new double[] {(Double) xyz.get(0), (Double) xyz.get(1), (Double) xyz.get(2)};
  }

  public Values get(Group member) {
    return new Values(json(member));
  }

  public Ramp ramp(RampParam member) {
    Values ramp = get(member);
    List<Ramp.Stop> stops = new ArrayList<>();
    for (Values stop : ramp.items(member.stops())) {
      double[] color = stop.get(RampParam.COLOR);
      for (int i = 0; i < 3; i++) {
        color[i] *= stop.get(RampParam.INTENSITY);
      }
      stops.add(new Ramp.Stop(stop.get(RampParam.POSITION), color));
    }
    return new Ramp(ramp.get(RampParam.INTERPOLATION), stops);
  }

  /** The items of a list of groups. */
  public List<Values> items(ListParam member) {
    List<Values> items = new ArrayList<>();
    for (Object item : Json.list(json(member), "")) {
      items.add(new Values(item));
    }
    return items;
  }

  public boolean is(ChoiceParam member, String option) {
    return get(member).equals(option);
  }

  /** The chosen option's place in its list, which is how a shader gets it. */
  public int index(ChoiceParam member) {
    return member.options().indexOf(get(member));
  }
}
