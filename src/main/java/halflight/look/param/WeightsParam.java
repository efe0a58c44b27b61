package halflight.look.param;

import halflight.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object with any keys, whose values are numbers. Setting a key to null removes it. */
public final class WeightsParam extends Param {
  private final NumberParam weight;

  /** Each number is from −{@code bound} to {@code bound}. */
  public WeightsParam(String name, double bound, @Help String help) {
    super(name, help);
    weight = new NumberParam(name, -bound, bound, 0, "", "");
  }

  public NumberParam weight() {
    return weight;
  }

  @Override
  public Object fallback() {
    return new LinkedHashMap<String, Object>();
  }

  @Override
  public Object check(Object node, String path) {
    Map<String, Object> checked = new LinkedHashMap<>();
    for (Map.Entry<String, Object> each : Json.object(node, path).entrySet()) {
      if (each.getValue() != Json.NULL) {
        checked.put(each.getKey(), weight.check(each.getValue(), join(path, each.getKey())));
      }
    }
    return checked;
  }

  @Override
  protected Object replaceInside(Object current, List<String> keys, Object value, String path) {
    Map<String, Object> weights = new LinkedHashMap<>(Json.object(current, path));
    // A name may itself hold dots, as in "smile.L".
    weights.put(String.join(".", keys), value);
    return check(weights, path);
  }
}
