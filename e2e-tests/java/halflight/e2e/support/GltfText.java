package halflight.e2e.support;

import halflight.mesh.Mesh;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/** A mesh as a glTF file that needs no other. */
public final class GltfText {
  private static final String TEMPLATE =
      """
      {'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],
       'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2},
                                   'indices': 3, 'material': 0}]}],
       'materials': [{'pbrMetallicRoughness': {'metallicFactor': 0, 'roughnessFactor': 0.5}, %1$s}],
       'accessors': [
         {'bufferView': 0, 'byteOffset': 0, 'componentType': 5126, 'count': %2$d, 'type': 'VEC3'},
         {'bufferView': 0, 'byteOffset': %3$d, 'componentType': 5126, 'count': %2$d, 'type': 'VEC3'},
         {'bufferView': 0, 'byteOffset': %4$d, 'componentType': 5126, 'count': %2$d, 'type': 'VEC2'},
         {'bufferView': 0, 'byteOffset': %5$d, 'componentType': 5125, 'count': %6$d, 'type': 'SCALAR'}],
       'bufferViews': [{'buffer': 0, 'byteLength': %7$d}],
       'buffers': [{'byteLength': %7$d, 'uri': 'data:application/octet-stream;base64,%8$s'}]}""";

  private GltfText() {}

  /** {@code material} is more members for its one white material, in single quotes. */
  public static String of(Mesh mesh, String material) {
    int count = mesh.vertexCount();
    int[] indices = mesh.indices();
    ByteBuffer bytes =
        ByteBuffer.allocate(32 * count + 4 * indices.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(mesh.positions()).put(mesh.normals()).put(mesh.uvs());
    bytes.asIntBuffer().put(8 * count, indices);
    String data = Base64.getEncoder().encodeToString(bytes.array());
    return TEMPLATE
        .formatted(
            material,
            count,
            12 * count,
            24 * count,
            32 * count,
            indices.length,
            bytes.capacity(),
            data)
        .replace('\'', '"');
  }
}
