package halflight.io.gltf.plugin;

import halflight.io.gltf.document.GltfAccessors;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.scene.Attribute;
import halflight.scene.Transform;
import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * EXT_mesh_gpu_instancing. There may be millions of instances, so each is made when it is wanted.
 */
public final class InstancingPlugin implements GltfPlugin {
  private final GltfDocument file;
  private final GltfAccessors accessors;

  public InstancingPlugin(GltfDocument file, GltfAccessors accessors) {
    this.accessors = accessors;
    this.file = file;
  }

  @Override
  public @Nullable List<Transform> instances(GltfObject node) {
    GltfObject attributes = node.extension("EXT_mesh_gpu_instancing").child("attributes");
    if (attributes.members().isEmpty()) {
      return null;
    }
    int count = file.instanceCount(node);
    Attribute translations = accessors.optional(attributes, "TRANSLATION", count, 3);
    Attribute rotations = accessors.optional(attributes, "ROTATION", count, 4);
    Attribute scales = accessors.optional(attributes, "SCALE", count, 3);
    return new AbstractList<>() {
      @Override
      public Transform get(int index) {
        return new Transform(
            GltfAccessors.element(translations, index, 0, 0, 0),
            GltfAccessors.element(rotations, index, 0, 0, 0, 1),
            GltfAccessors.element(scales, index, 1, 1, 1),
            new double[0]);
      }

      @Override
      public int size() {
        return count;
      }
    };
  }
}
