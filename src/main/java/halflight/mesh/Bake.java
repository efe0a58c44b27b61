package halflight.mesh;

/**
 * What rays found out about each vertex: {@link #STRIDE} values, each scaled by {@link #ONE}.
 *
 * <p>The first nine give the light that reaches the vertex after bouncing off the model, were the
 * model white, from a light of intensity 1 in the model-space direction (x, y, z). They are the
 * factors of 1, x, y, z, xy, yz, xz, x² − z² and 3y² − 1: spherical harmonics, with their constants
 * folded in. Their sum can ring a little below zero, so clamp it.
 *
 * @param values empty until the model is baked
 */
public record Bake(short[] values) {
  public static final Bake NONE = new Bake(new short[0]);
  public static final int STRIDE = 12;
  public static final float ONE = 32767;

  /** How far it is through the model, as a share of its box's diagonal. */
  public static final int THICKNESS = 9;

  /** The cosine-weighted share of the sky that the vertex sees: 1 in the open. */
  public static final int OCCLUSION = 10;

  /** How much more of the sky it sees in the poses that uncover it. */
  public static final int UNCOVERED = 11;
}
