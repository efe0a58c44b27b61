package halflight.render.plan;

/** An image that can become a texture. A plan knows it by its identity. */
public interface ImageSource {
  default boolean isBuiltIn() {
    return false;
  }

  /** Whether it is a height map with its rise over a unit of u in green, and of v in blue. */
  default boolean hasSlopes() {
    return false;
  }
}
