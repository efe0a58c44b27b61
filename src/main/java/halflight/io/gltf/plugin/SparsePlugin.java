package halflight.io.gltf.plugin;

import halflight.io.file.Limits;
import halflight.io.file.TypedViews;
import halflight.io.gltf.document.Accessor;
import halflight.io.gltf.document.GltfDocument;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.scene.Attribute;
import org.jspecify.annotations.Nullable;

/** Sparse accessors, in which exporters put morph targets. */
public final class SparsePlugin implements GltfPlugin {
  private final GltfDocument file;
  private final TypedViews views;

  public SparsePlugin(GltfDocument file, TypedViews views) {
    this.file = file;
    this.views = views;
  }

  @Override
  public @Nullable Attribute accessor(GltfObject json, Accessor base) {
    if (!json.has("sparse")) {
      return null;
    }
    Limits.checkVertices(base.count);
    GltfObject sparse = json.child("sparse");
    double count = sparse.whole("count");
    GltfObject list = sparse.child("indices").with("count", count).with("type", "SCALAR");
    Accessor indices = new Accessor(list, file.view(list), 0, views);
    for (int index : indices.integers(indices.count)) {
      if (index < 0 || index >= base.count) {
        throw sparse.refusal("an index is out of range");
      }
    }
    GltfObject values = sparse.child("values");
    GltfObject shape = json.with("count", count).with("byteOffset", values.number("byteOffset", 0));
    return new SparseAccessor(base, indices, new Accessor(shape, file.view(values), 0, views));
  }
}
