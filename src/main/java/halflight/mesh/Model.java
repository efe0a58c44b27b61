package halflight.mesh;

import java.util.List;

/**
 * A model or a piece of scenery, ready to draw.
 *
 * @param size the bounding box in the file's own units
 * @param triangles as the file has them: instances and degenerate ones are counted
 * @param warnings what was left out or guessed, in words for the user
 */
public record Model(
    Mesh mesh, List<Part> parts, Bake bake, double[] size, int triangles, List<String> warnings) {

  public Model withMesh(Mesh other) {
    return new Model(other, parts, bake, size, triangles, warnings);
  }

  public Model withBake(Bake baked) {
    return new Model(mesh, parts, baked, size, triangles, warnings);
  }
}
