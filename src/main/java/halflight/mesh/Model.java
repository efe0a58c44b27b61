package halflight.mesh;

import halflight.io.file.ModelFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A model or a piece of scenery, ready to draw.
 *
 * @param size the bounding box in the file's own units
 * @param triangles as the file has them: instances and degenerate ones are counted
 * @param warnings what was left out or guessed, in words for the user
 * @param rig what moves it, as {@code RigFormat} wrote it; empty if nothing can
 * @param look the partial Look, as JSON, that a model exported from Halflight carries; else empty
 */
public record Model(
    Mesh mesh,
    List<Part> parts,
    Bake bake,
    double[] size,
    int triangles,
    List<String> warnings,
    ModelFiles files,
    Map<String, Object> look,
    byte[] rig) {

  public Model(
      Mesh mesh, List<Part> parts, Bake bake, double[] size, int triangles, List<String> warnings) {
    this(
        mesh,
        parts,
        bake,
        size,
        triangles,
        warnings,
        ModelFiles.NONE,
        new LinkedHashMap<>(),
        new byte[0]);
  }

  public Model withMesh(Mesh other) {
    return new Model(other, parts, bake, size, triangles, warnings, files, look, rig);
  }

  public Model withParts(List<Part> others) {
    return new Model(mesh, others, bake, size, triangles, warnings, files, look, rig);
  }

  public Model withBake(Bake baked) {
    return new Model(mesh, parts, baked, size, triangles, warnings, files, look, rig);
  }

  public Model withLook(Map<String, Object> other) {
    return new Model(mesh, parts, bake, size, triangles, warnings, files, other, rig);
  }

  public Model withRig(byte[] other) {
    return new Model(mesh, parts, bake, size, triangles, warnings, files, look, other);
  }

  /** One opaque part can only take the Look's technique, and a file of clips has none. */
  public boolean needsGuess() {
    return look.isEmpty()
        && !parts.isEmpty()
        && (parts.size() > 1 || parts.get(0).material().alphaCutoff() > 0);
  }

  public List<String> partNames() {
    List<String> names = new ArrayList<>();
    for (Part part : parts) {
      names.add(part.name());
    }
    return names;
  }
}
