package halflight.export.mesh;

import halflight.mesh.MergedScene;
import halflight.mesh.MikkTSpace;
import halflight.scene.Attribute;
import halflight.scene.Primitive;
import halflight.scene.Texture;
import halflight.scene.geometry.Normals;
import halflight.scene.geometry.Vectors;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * The vertices that a primitive is exported with, in its own space.
 *
 * @param node the first that shows it
 * @param sources the primitive's number for each vertex
 * @param merged the merged mesh's number for each
 * @param tangents as in glTF; empty if it has none
 * @param globeUvs {@link GlobeUvs}; empty unless it is a planet
 */
public record Piece(
    int node,
    Primitive primitive,
    int[] sources,
    int[] merged,
    int[] indices,
    float[] tangents,
    float[] globeUvs) {

  static Piece of(MergedScene.Run run, int[] merged) {
    float[] none = {};
    Piece bare =
        new Piece(run.node(), run.primitive(), run.sources(), merged, run.indices(), none, none);
    // glTF has a file's tangents ignored where it gives no normals.
    boolean hasOwn = bare.has(Primitive.TANGENT) && bare.has(Primitive.NORMAL);
    return bare.withTangents(hasOwn ? bare.floats(Primitive.TANGENT, 4) : run.tangents());
  }

  public int count() {
    return sources.length;
  }

  public boolean has(String attribute) {
    return primitive.attributes().containsKey(attribute);
  }

  /** An attribute, with zeros where it is absent, NaN or infinite. */
  public float[] floats(String attribute, int width) {
    Attribute values = primitive.attributes().get(attribute);
    return values == null ? new float[width * count()] : floats(values, width);
  }

  /** The same of an attribute that has an element for each of the primitive's vertices. */
  public float[] floats(Attribute values, int width) {
    float[] floats = new float[width * count()];
    values.copy(sources, count(), width, floats, 0);
    for (int i = 0; i < floats.length; i++) {
      if (!(Math.abs(floats[i]) < Float.MAX_VALUE)) {
        floats[i] = 0;
      }
    }
    return floats;
  }

  /** How many UV sets it has, up to its last. */
  int uvSets() {
    int count = 0;
    for (int set = 0; set < primitive.attributes().size(); set++) {
      count = has(Primitive.TEXCOORD + set) ? set + 1 : count;
    }
    return count;
  }

  /** As in the viewer, a set that it lacks reads the first. */
  public float[] uvs(int set) {
    return floats(Primitive.TEXCOORD + (has(Primitive.TEXCOORD + set) ? set : 0), 2);
  }

  /** Of unit length. A vertex that the file gives none takes its faces'. */
  public float[] normals() {
    float[] normals = floats(Primitive.NORMAL, 3);
    float[] ofFaces = {};
    for (int at = 0; at < normals.length; at += 3) {
      if (Vectors.dot(normals, at, normals, at) < 1e-30) {
        if (ofFaces.length == 0) {
          ofFaces = Normals.smooth(floats(Primitive.POSITION, 3), indices);
        }
        System.arraycopy(ofFaces, at, normals, at, 3);
      }
    }
    return Vectors.normalizeAll(normals, count());
  }

  /** With MikkTSpace's tangents on a map's UVs, unless it has some. */
  Piece withTangentsOn(Texture layout) {
    if (tangents.length > 0) {
      return this;
    }
    if (uvSets() == 0) {
      return withTangents(new float[4 * count()]);
    }
    float[] uvs = uvs(layout.uvSet());
    double[] m = layout.uvTransform();
    for (int at = 0; at < uvs.length; at += 2) {
      double u = uvs[at];
      uvs[at] = (float) (m[0] * u + m[1] * uvs[at + 1] + m[2]);
      uvs[at + 1] = (float) (m[3] * u + m[4] * uvs[at + 1] + m[5]);
    }
    MikkTSpace space = new MikkTSpace(floats(Primitive.POSITION, 3), normals(), uvs, indices);
    return split(space.sources, space.indices, gathered(globeUvs, 2, space.sources))
        .withTangents(space.tangents);
  }

  /**
   * A vertex is split where its triangles differ in u: at the date line and the poles. {@code
   * positions} are the merged mesh's.
   */
  Piece withGlobeUvs(float[] positions) {
    int[] corners = Arrays.stream(indices).map(vertex -> merged[vertex]).toArray();
    int[] from = new int[corners.length];
    int[] renumbered = new int[corners.length];
    float[] found = new float[2 * corners.length];
    int[] latest = new int[count()];
    Arrays.fill(latest, -1);
    int count = 0;
    for (int first = 0; first < corners.length; first += 3) {
      float[] uvs = GlobeUvs.ofTriangle(positions, corners, first);
      for (int corner = 0; corner < 3; corner++) {
        int vertex = indices[first + corner];
        if (latest[vertex] < 0 || found[2 * latest[vertex]] != uvs[2 * corner]) {
          System.arraycopy(uvs, 2 * corner, found, 2 * count, 2);
          latest[vertex] = count;
          from[count++] = vertex;
        }
        renumbered[first + corner] = latest[vertex];
      }
    }
    return split(Arrays.copyOf(from, count), renumbered, Arrays.copyOf(found, 2 * count));
  }

  /** Each new vertex is a copy of the one that {@code from} gives. */
  private Piece split(int[] from, int[] triangles, float[] uvs) {
    return new Piece(
        node,
        primitive,
        Arrays.stream(from).map(vertex -> sources[vertex]).toArray(),
        Arrays.stream(from).map(vertex -> merged[vertex]).toArray(),
        triangles,
        gathered(tangents, 4, from),
        uvs);
  }

  /** glTF takes only those of unit length, so one that is missing is any square to the normal. */
  private Piece withTangents(float[] given) {
    float[] normals = given.length > 0 ? normals() : given;
    Vector3f normal = new Vector3f();
    Vector3f other = new Vector3f();
    for (int i = 0; i < given.length / 4; i++) {
      if (!(Vectors.normalize(given, 4 * i) > 0)) {
        normal.set(normals[3 * i], normals[3 * i + 1], normals[3 * i + 2]);
        boolean isUpright = Math.abs(normal.y) > 0.9;
        other.set(0, isUpright ? 0 : 1, isUpright ? -1 : 0).cross(normal).normalize();
        given[4 * i] = other.x;
        given[4 * i + 1] = other.y;
        given[4 * i + 2] = other.z;
      }
      given[4 * i + 3] = given[4 * i + 3] < 0 ? -1 : 1;
    }
    return new Piece(node, primitive, sources, merged, indices, given, globeUvs);
  }

  private static float[] gathered(float[] values, int width, int[] from) {
    float[] gathered = new float[values.length > 0 ? width * from.length : 0];
    IntStream.range(0, gathered.length)
        .forEach(i -> gathered[i] = values[width * from[i / width] + i % width]);
    return gathered;
  }
}
