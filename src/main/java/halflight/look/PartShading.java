package halflight.look;

import halflight.look.param.MapParam;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.look.technique.Technique;
import halflight.look.technique.Translucent;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How one part is shaded: its technique, that technique's values, its {@link Maps} and its {@link
 * SurfaceSettings}.
 *
 * @param plain the values of {@code plain}, for where a mask is black
 */
public record PartShading(
    Technique technique, Values values, Values maps, Values surface, Values plain) {
  public boolean isVisible() {
    return surface.get(SurfaceSettings.VISIBLE);
  }

  /** Whether light scatters through its body. */
  public boolean scatters() {
    return technique instanceof Translucent && values.get(Translucent.VOLUME) > 0 && isVisible();
  }

  /** The same with a slot's, or the surface's, value replaced. */
  public PartShading with(Param member, Object json) {
    boolean isMap = member instanceof MapParam;
    Map<String, Object> changed = new LinkedHashMap<>((isMap ? maps : surface).json());
    changed.put(member.name(), json);
    Values section = new Values(changed);
    return new PartShading(
        technique, values, isMap ? section : maps, isMap ? surface : section, plain);
  }
}
