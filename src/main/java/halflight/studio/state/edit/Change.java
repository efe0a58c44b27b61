package halflight.studio.state.edit;

import halflight.look.Look;

/** The arguments of the element's {@code set}. */
public record Change(String path, Object value) {
  public Look applyTo(Look look) {
    return look.with(path, value);
  }
}
