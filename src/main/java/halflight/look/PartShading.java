package halflight.look;

import halflight.look.param.Values;
import halflight.look.technique.Technique;

/** How one part is shaded: its technique, that technique's values, and its {@link Maps}. */
public record PartShading(Technique technique, Values values, Values maps) {}
