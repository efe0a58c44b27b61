package halflight.io.fbx;

import halflight.color.SrgbTables;
import halflight.color.Unorm;
import halflight.io.fbx.document.ArrayDecoder;
import halflight.io.fbx.document.FbxObject;
import halflight.io.fbx.document.FbxRecord;
import halflight.io.file.Limits;
import halflight.io.polygon.PolygonMesh;
import halflight.scene.Primitive;
import halflight.scene.geometry.Normals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;

/** The polygons of a geometry, with its layers of normals, UVs, colours and materials. */
final class FbxMesh {
  /** FBX has no limit of its own, but no tool makes more. */
  private static final int MAX_SETS = 8;

  /** The positions are relative to this, so that floats suffice for a mesh that lies far out. */
  final double[] origin = new double[3];

  final int pointCount;

  /** For each corner, its control point. */
  final int[] points;

  final List<String> uvSetNames = new ArrayList<>();
  final PolygonMesh polygons;

  private final FbxRecord data;
  private final ArrayDecoder arrays;
  private final Consumer<String> warn;
  private final int[] ends;

  /** Each corner's own number, made when a layer first needs it. */
  private int[] cornerNumbers = new int[0];

  FbxMesh(FbxObject geometry, ArrayDecoder arrays, Consumer<String> warn) {
    data = geometry.data;
    this.arrays = arrays;
    this.warn = warn;
    float[] positions = relative(arrays.doubles(data.child("Vertices")));
    pointCount = positions.length / 3;
    points = arrays.ints(data.child("PolygonVertexIndex"));
    Limits.checkVertices(Math.max(pointCount, points.length));
    ends = polygonEnds(points);
    polygons = new PolygonMesh(positions, points, ends);
    readNormals();
    for (FbxRecord layer : sets("LayerElementUV")) {
      readUvs(layer);
    }
    int colorSets = 0;
    for (FbxRecord layer : sets("LayerElementColor")) {
      colorSets += readColors(layer, Primitive.COLOR + colorSets) ? 1 : 0;
    }
  }

  /** Once, at the end. A polygon whose material is not among the slots takes the first. */
  List<PolygonMesh.Piece> split(int slotCount) {
    FbxRecord layer = data.child("LayerElementMaterial");
    int[] slots = arrays.ints(layer.child("Materials"));
    int last = mapping(layer).equals("AllSame") ? Math.min(0, slots.length - 1) : slots.length - 1;
    return polygons.split(
        polygon -> {
          int slot = last < 0 ? 0 : slots[Math.min(polygon, last)];
          return slot >= 0 && slot < slotCount ? slot : 0;
        },
        slotCount);
  }

  /** Sets the origin on each axis where the mesh lies over a thousand times its extent from 0. */
  private float[] relative(double[] exact) {
    float[] positions = new float[exact.length / 3 * 3];
    for (int axis = 0; axis < 3 && positions.length > 0; axis++) {
      double first = exact[axis];
      double reach = 0;
      for (int at = axis; at < positions.length && reach * 1000 <= Math.abs(first); at += 3) {
        reach = Math.max(reach, Math.abs(exact[at] - first));
      }
      double offset = Math.abs(first) > Math.max(1000, reach * 1000) ? first : 0;
      origin[axis] = offset;
      for (int at = axis; at < positions.length; at += 3) {
        positions[at] = (float) (exact[at] - offset);
      }
    }
    return positions;
  }

  /** A polygon's last index has its bits inverted, which is undone here. */
  private static int[] polygonEnds(int[] points) {
    if (points.length > 0 && points[points.length - 1] >= 0) {
      points[points.length - 1] ^= -1;
    }
    int count = 0;
    for (int point : points) {
      count += point >>> 31;
    }
    int[] ends = new int[count];
    for (int corner = 0, polygon = 0; corner < points.length; corner++) {
      if (points[corner] < 0) {
        points[corner] ^= -1;
        ends[polygon++] = corner + 1;
      }
    }
    return ends;
  }

  private List<FbxRecord> sets(String kind) {
    List<FbxRecord> layers = data.all(kind);
    if (layers.size() > MAX_SETS) {
      warn.accept("Sets of UVs or colours past the eighth are left out");
    }
    return layers.subList(0, Math.min(layers.size(), MAX_SETS));
  }

  private void readNormals() {
    FbxRecord layer = data.child("LayerElementNormal");
    float[] normals = arrays.floats(layer.child("Normals"));
    int[] indices = elementsOfCorners(layer, "NormalsIndex", normals.length / 3, -1);
    if (indices.length > 0) {
      polygons.put(Primitive.NORMAL, normals, 3, indices);
      readTangents(normals, indices);
      return;
    }
    FbxRecord smoothing = data.child("LayerElementSmoothing");
    int[] flags = arrays.ints(smoothing.child("Smoothing"));
    int soft = 0;
    for (int flag : flags) {
      soft += flag == 0 ? 0 : 1;
    }
    if (mapping(smoothing).equals("ByPolygon") && flags.length >= ends.length) {
      // A polygon in no smoothing group is flat, so it gets a group to itself.
      polygons.makeNormals(at -> flags[at] == 0 ? ~at : flags[at], Normals.BACK_TO_BACK);
    } else {
      boolean isAllSoft = soft > 0 && soft == flags.length;
      polygons.makeNormals(at -> 0, isAllSoft ? Normals.BACK_TO_BACK : PolygonMesh.CREASE);
    }
  }

  /** Those of the first UV set. Their binormals give the handedness, so they need those too. */
  private void readTangents(float[] normals, int[] ofNormals) {
    FbxRecord tangentLayer = data.child("LayerElementTangent");
    FbxRecord binormalLayer = data.child("LayerElementBinormal");
    float[] tangents = arrays.floats(tangentLayer.child("Tangents"));
    float[] binormals = arrays.floats(binormalLayer.child("Binormals"));
    int[] ofTangents = elementsOfCorners(tangentLayer, "TangentsIndex", tangents.length / 3, -1);
    int[] ofBinormals =
        elementsOfCorners(binormalLayer, "BinormalsIndex", binormals.length / 3, -1);
    if (ofTangents.length == 0 || ofBinormals.length == 0) {
      return;
    }
    arrays.reserve(16.0 * points.length);
    float[] values = new float[4 * points.length];
    Vector3f up = new Vector3f();
    for (int corner = 0; corner < points.length; corner++) {
      int n = 3 * ofNormals[corner];
      int t = 3 * ofTangents[corner];
      int b = 3 * ofBinormals[corner];
      if (n >= 0 && t >= 0 && b >= 0) {
        System.arraycopy(tangents, t, values, 4 * corner, 3);
        up.set(normals[n], normals[n + 1], normals[n + 2]);
        up.cross(tangents[t], tangents[t + 1], tangents[t + 2]);
        values[4 * corner + 3] =
            up.dot(binormals[b], binormals[b + 1], binormals[b + 2]) < 0 ? -1 : 1;
      }
    }
    polygons.put(Primitive.TANGENT, values, 4, itemsOfCorners("ByPolygonVertex", points.length));
  }

  /** FBX counts v from the bottom, and a scene from the top. */
  private void readUvs(FbxRecord layer) {
    float[] uvs = arrays.floats(layer.child("UV"));
    int[] indices = elementsOfCorners(layer, "UVIndex", uvs.length / 2, -1);
    for (int at = 1; at < uvs.length; at += 2) {
      uvs[at] = 1 - uvs[at];
    }
    if (indices.length > 0) {
      polygons.put(Primitive.TEXCOORD + uvSetNames.size(), uvs, 2, indices);
      uvSetNames.add(layer.child("Name").text(0));
    }
  }

  /** They are sRGB. A corner with none is white. A set that is all black was never painted. */
  private boolean readColors(FbxRecord layer, String name) {
    float[] given = arrays.floats(layer.child("Colors"));
    int count = given.length / 4;
    int[] indices = elementsOfCorners(layer, "ColorIndex", count, count);
    float[] colors = new float[4 * count + 4];
    Arrays.fill(colors, 1);
    boolean isPainted = false;
    for (int i = 0; i < 4 * count; i++) {
      colors[i] = (i & 3) == 3 ? Unorm.clamp(given[i]) : SrgbTables.decode(Unorm.toByte(given[i]));
      isPainted |= (i & 3) != 3 && colors[i] > 0;
    }
    if (indices.length > 0) {
      polygons.put(isPainted ? name : Primitive.CUSTOM + name, colors, 4, indices);
    }
    return indices.length > 0;
  }

  /**
   * For each corner, the number of its element in a layer; empty if the layer cannot be used.
   *
   * @param unmapped stands for an index that is out of range, which is how FBX says "none"
   */
  private int[] elementsOfCorners(FbxRecord layer, String indexName, int count, int unmapped) {
    if (count == 0 || points.length == 0) {
      return new int[0];
    }
    boolean isDirect =
        layer.child("ReferenceInformationType").text(0).equals("Direct") || !layer.has(indexName);
    int[] indices = isDirect ? new int[0] : arrays.ints(layer.child(indexName));
    int given = isDirect ? count : indices.length;
    int[] items = itemsOfCorners(mapping(layer), given);
    if (items.length == 0) {
      warn.accept("A mesh's " + layer.name() + " is left out: it does not fit the polygons");
    }
    if (isDirect) {
      return items;
    }
    arrays.reserve(4.0 * items.length);
    int[] elements = new int[items.length];
    for (int corner = 0; corner < elements.length; corner++) {
      int index = indices[items[corner]];
      elements[corner] = index >= 0 && index < count ? index : unmapped;
    }
    return elements;
  }

  /** For each corner, the number of what a layer is mapped by; empty if it has too few of those. */
  private int[] itemsOfCorners(String mapping, int given) {
    // Some exporters write ByPolygon for ByPolygonVertex.
    if (mapping.equals("ByPolygonVertex")
        || (mapping.equals("ByPolygon") && given == points.length)) {
      if (cornerNumbers.length == 0) {
        cornerNumbers = new int[points.length];
        for (int corner = 0; corner < points.length; corner++) {
          cornerNumbers[corner] = corner;
        }
      }
      return given >= points.length ? cornerNumbers : new int[0];
    } else if (mapping.startsWith("ByVert") || mapping.equals("ByControlPoint")) {
      return given >= pointCount ? points : new int[0];
    }
    arrays.reserve(4.0 * points.length);
    if (mapping.equals("ByPolygon") && given >= ends.length) {
      return polygons.polygonOfEachCorner();
    }
    return new int[mapping.equals("AllSame") && given > 0 ? points.length : 0];
  }

  private static String mapping(FbxRecord layer) {
    return layer.child("MappingInformationType").text(0);
  }
}
