package halflight.look.param;

import halflight.json.Json;
import java.util.LinkedHashMap;
import java.util.Map;

/** An object with any keys, whose values all have one declaration. It is empty by default. */
public abstract class DictionaryParam<E extends Param> extends Param {
  private final E entry;

  protected DictionaryParam(String name, E entry, String help) {
    super(name, help);
    this.entry = entry;
  }

  public E entry() {
    return entry;
  }

  @Override
  public Object fallback() {
    return new LinkedHashMap<String, Object>();
  }

  @Override
  public Object check(Object node, String path) {
    Map<String, Object> checked = new LinkedHashMap<>();
    for (Map.Entry<String, Object> each : Json.object(node, path).entrySet()) {
      checked.put(each.getKey(), entry.check(each.getValue(), join(path, each.getKey())));
    }
    return checked;
  }
}
