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
    Mesh mesh,
    List<Part> parts,
    Bake bake,
    double[] size,
    int triangles,
    List<String> warnings,
    ModelFiles files) {

  public Model(
      Mesh mesh, List<Part> parts, Bake bake, double[] size, int triangles, List<String> warnings) {
    this(mesh, parts, bake, size, triangles, warnings, ModelFiles.NONE);
  }

  public Model withMesh(Mesh other) {
    return new Model(other, parts, bake, size, triangles, warnings, files);
  }

  public Model withBake(Bake baked) {
    return new Model(mesh, parts, baked, size, triangles, warnings, files);
  }

  public Model withFiles(ModelFiles other) {
    return new Model(mesh, parts, bake, size, triangles, warnings, other);
  }
}
