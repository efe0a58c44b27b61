package halflight.studio.state;

import halflight.look.Look;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Trees;
import java.util.List;

/**
 * What a reset goes back to, and what Earlier work tells the differences from.
 *
 * @param name of the preset or file that it came from, or empty
 * @param lights for each light that the work now has, its values when it was added
 */
public record Baseline(String name, Look look, Object lights) {
  public static Baseline of(String name, Look look) {
    return new Baseline(name, look, look.values().json(Look.LIGHTS));
  }

  public Baseline with(Look other) {
    return new Baseline(name, other, lights);
  }

  public Baseline withLights(Object others) {
    return new Baseline(name, look, others);
  }

  /** {@link Json#NULL} where it has no such value. */
  Object read(Address address) {
    List<String> keys = address.keys();
    return keys.get(0).equals(Look.LIGHTS.name())
        ? Trees.get(lights, keys.subList(1, keys.size()))
        : address.read(look);
  }
}
