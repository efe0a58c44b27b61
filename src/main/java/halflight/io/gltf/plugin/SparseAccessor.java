package halflight.io.gltf.plugin;

import halflight.io.gltf.document.Accessor;
import halflight.scene.Attribute;
import org.jspecify.annotations.Nullable;

/** An accessor with some of its elements replaced. It takes no memory until it is read. */
final class SparseAccessor extends Attribute {
  private final Accessor base;
  private final Accessor indices;
  private final Accessor values;

  /** For each element: the number of its replacement plus one, or 0. */
  private int @Nullable [] replacements;

  /** The indices must all be in range. */
  SparseAccessor(Accessor base, Accessor indices, Accessor values) {
    super(base.count, base.width);
    this.base = base;
    this.indices = indices;
    this.values = values;
  }

  @Override
  public double get(int element, int component) {
    if (replacements == null) {
      replacements = new int[count];
      int number = 0;
      for (int index : indices.integers(indices.count)) {
        replacements[index] = ++number;
      }
    }
    int number = replacements[element];
    return number == 0 ? base.get(element, component) : values.get(number - 1, component);
  }
}
