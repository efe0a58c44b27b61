package halflight.io.gltf.document;

import halflight.io.file.NamedBytes;
import halflight.scene.Attribute;
import halflight.scene.Texture;
import halflight.scene.Transform;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads a part of glTF that is rare, or that takes other files, a decoder or new images. The
 * viewer's own script leaves the plugins out, so each one's keys are among {@link
 * GltfDocument#needsPlugins}'s. A method answers null for what is not the plugin's to read.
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

  /** An attribute of a primitive, or under the name "indices" its list of triangles. */
  default @Nullable Attribute attribute(GltfObject primitive, String name) {
    return null;
  }

  /** Where a node's mesh is drawn, if not just once. */
  default @Nullable List<Transform> instances(GltfObject node, GltfAccessors accessors) {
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
}
