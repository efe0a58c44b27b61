package halflight.io.gltf.document;

import halflight.io.file.NamedBytes;
import halflight.scene.Attribute;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.Texture;
import halflight.scene.Transform;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads a part of glTF that a still, self-contained GLB does not have, so that the viewer's own
 * script can leave it out. A method answers null for what is not the plugin's to read.
 */
public interface GltfPlugin {
  default @Nullable ByteRange buffer(GltfObject buffer) {
    return null;
  }

  default @Nullable ByteRange view(GltfObject view) {
    return null;
  }

  /** Its bytes are empty if it is missing. */
  default @Nullable NamedBytes image(GltfObject image) {
    return null;
  }

  /** {@code base} is what its buffer view alone makes of it. */
  default @Nullable Attribute accessor(GltfObject json, Accessor base) {
    return null;
  }

  /** An attribute of a primitive, or under the name "indices" its list of triangles. */
  default @Nullable Attribute attribute(GltfObject primitive, String name) {
    return null;
  }

  /** {@code weights} are those of the node that first shows the mesh. */
  default void addMorphTargets(
      GltfObject mesh, GltfObject json, Primitive primitive, double[] weights) {}

  /** Where a skin will be among the scene's. */
  default @Nullable Integer skinIndex(GltfObject skin) {
    return null;
  }

  /** Adds to the scene, once all its nodes are there. */
  default void finish(GltfObject root, Scene scene) {}

  /** Where a node's mesh is drawn, if not just once. */
  default @Nullable List<Transform> instances(GltfObject node) {
    return null;
  }

  /** The material in glTF's core terms. */
  default GltfObject rewrite(GltfObject material) {
    return material;
  }

  /** Changes the maps that were read from the rewritten material. */
  default void changeMaps(
      GltfObject material,
      Map<String, Texture> maps,
      Function<GltfObject, @Nullable Texture> textures) {}

  /** As {@code Material.Extras} holds them. */
  default float @Nullable [] extensions(GltfObject material) {
    return null;
  }
}
