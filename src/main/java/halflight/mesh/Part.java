package halflight.mesh;

import halflight.look.Look;
import halflight.scene.Material;

/**
 * The run of a mesh's indices that has one material.
 *
 * @param name unique in its model: the key in a Look's {@code parts}
 * @param labels what the file calls it and, after a line break each, the objects that use it
 */
public record Part(String name, int firstIndex, int indexCount, Material material, String labels) {

  public Part(String name, int firstIndex, int indexCount, Material material) {
    this(name, firstIndex, indexCount, material, name);
  }

  public Part withMaterial(Material other) {
    return new Part(name, firstIndex, indexCount, other, labels);
  }

  /**
   * Its key in a Look's parts. A mesh with no material takes the settings for all such, if it has
   * none.
   */
  public String keyIn(Look look) {
    String shared = material.extras().defaultPart();
    return shared.isEmpty() || look.parts().containsKey(name) ? name : shared;
  }
}
