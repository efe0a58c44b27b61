package halflight.look.param;

import halflight.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object with any keys, whose values are numbers. Setting a key to null removes it. */
public final class WeightsParam extends DictionaryParam<NumberParam> {
  /** Each number is from −{@code bound} to {@code bound}. */
  public WeightsParam(String name, double bound, @Help String help) {
    super(name, new NumberParam(name, -bound, bound, 0, "", ""), help);
  }

  @Override
  protected Object replaceInside(Object current, List<String> keys, Object value, String path) {
    Map<String, Object> weights = new LinkedHashMap<>(Json.object(current, path));
    // A name may itself hold dots, as in "smile.L".
    String name = String.join(".", keys);
    if (value == Json.NULL) {
      weights.remove(name);
    } else {
      weights.put(name, value);
    }
    return check(weights, path);
  }
}
