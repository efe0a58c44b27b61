package halflight.look.param;

import halflight.json.Json;

/** Any text, such as a name from a user's file. It is empty by default. */
public final class TextParam extends Param {
  public TextParam(String name, @Help String help) {
    super(name, help);
  }

  @Override
  public Object fallback() {
    return "";
  }

  @Override
  public Object check(Object node, String path) {
    return Json.text(node, path);
  }
}
