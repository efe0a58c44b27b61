package halflight.bake;

/** Tells where rays meet a model's triangles, and where they pass through. */
interface Coverage {
  /** Whether there is surface at a point, given by the weights of the second and third corner. */
  boolean covers(int triangle, double u, double v);
}
