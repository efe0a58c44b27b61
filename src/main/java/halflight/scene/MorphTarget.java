package halflight.scene;

import java.util.Map;

/**
 * A blend shape of one primitive.
 *
 * @param offsets what it adds to the attributes of the same names, at a weight of 1
 */
public record MorphTarget(String name, Map<String, Attribute> offsets) {}
