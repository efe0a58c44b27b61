package halflight.scene;

import org.jspecify.annotations.Nullable;

/** An attribute whose elements lie one after another in an array. */
public final class FloatAttribute extends Attribute {
  private final float[] values;

  public FloatAttribute(float[] values, int width) {
    super(values.length / width, width);
    this.values = values;
  }

  @Override
  public double get(int element, int component) {
    return values[element * width + component];
  }

  @Override
  public void copy(int @Nullable [] chosen, int length, int components, float[] out, int first) {
    if (chosen == null && components == width) {
      System.arraycopy(values, 0, out, first * width, length * width);
    } else {
      super.copy(chosen, length, components, out, first);
    }
  }
}
