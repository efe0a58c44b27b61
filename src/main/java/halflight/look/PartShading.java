package halflight.look;

import halflight.look.param.Values;
import halflight.look.technique.Technique;

/**
 * How one part is shaded: its technique, that technique's values, its {@link Maps} and its {@link
 * SurfaceSettings}.
 */
public record PartShading(Technique technique, Values values, Values maps, Values surface) {
  public boolean isVisible() {
    return surface.get(SurfaceSettings.VISIBLE);
  }
}
