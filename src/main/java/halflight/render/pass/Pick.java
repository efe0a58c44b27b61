package halflight.render.pass;

/**
 * What is under a point of the picture.
 *
 * @param color linear
 */
public record Pick(String part, double[] point, double[] normal, double[] color) {}
