package halflight.scene;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A blend shape of one primitive.
 *
 * @param offsets what it adds to the attributes of the same names, at a weight of 1
 */
public record MorphTarget(String name, Map<String, Attribute> offsets) {
  /** Adds its share to what {@link Attribute#copy} wrote, given the same arguments. */
  public void add(
      String attribute,
      double weight,
      int @Nullable [] chosen,
      int length,
      int components,
      float[] out,
      int first) {
    Attribute from = offsets.get(attribute);
    for (int i = 0; from != null && weight != 0 && i < 3 * length; i++) {
      int element = chosen == null ? i / 3 : chosen[i / 3];
      out[components * (first + i / 3) + i % 3] += (float) (weight * from.get(element, i % 3));
    }
  }
}
