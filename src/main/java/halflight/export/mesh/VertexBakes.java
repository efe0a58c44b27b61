package halflight.export.mesh;

import halflight.color.Srgb;
import halflight.export.image.PngWriter;
import halflight.json.Json;
import halflight.look.Animation;
import halflight.look.Look;
import halflight.look.Wind;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Affine;
import halflight.scene.Node;
import halflight.scene.Pose;
import halflight.scene.Skinning;
import halflight.scene.geometry.Vectors;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * What the vertices of one part have in the map of bakes: three bytes in each of its tiles, as
 * {@code exports/layout.md} gives them and {@code exports/vertex.glsl} reads them.
 */
final class VertexBakes {
  static final int COLUMNS = 3;

  private static final int OCCLUSION = 0;
  private static final int THICKNESS = 1;
  private static final int BOUNCE = 3;
  private static final int SWAY = 12;
  private static final int OCCLUSION_LOW = 16;
  private static final int FRAME_W = 17;
  private static final int POSITION = 18;
  private static final int FRAME = 24;

  /** Bytes to a vertex. */
  final int stride;

  /** The pieces' vertices, one piece after another. */
  final int count;

  final byte[] bytes;

  private final MeshSetting setting;
  private final List<Piece> pieces;
  private final Look look;
  private final boolean isMoving;
  private final Model model;
  private final boolean isPosed;
  private final boolean isWindy;

  VertexBakes(MeshSetting setting, Part part, List<Piece> pieces, boolean isPosed) {
    this.setting = setting;
    look = setting.look;
    this.pieces = pieces;
    this.isPosed = isPosed;
    model = setting.source.model();
    isWindy = look.get(Look.WIND).get(Wind.STRENGTH) > 0;
    isMoving =
        !look.get(Look.ANIMATION).get(Animation.CLIP).isEmpty()
            || !Json.object(look.values().json(Look.MORPHS), "").isEmpty();
    stride = 3 * COLUMNS * rows(isPosed, false);
    count = pieces.stream().mapToInt(Piece::count).sum();
    bytes = new byte[stride * count];
    int first = 0;
    for (Piece piece : pieces) {
      putBake(piece, first);
      putSway(piece, first, part.material().alphaCutoff() > 0);
      if (isPosed) {
        putRest(piece, first, setting.source.scene().nodes().get(piece.node()), setting.pose);
      }
      first += piece.count();
    }
  }

  /**
   * The last refines the bounce. A map on a part's own UVs is large and not exact, and lacks it.
   */
  static int rows(boolean isPosed, boolean isBakedInUvs) {
    return (isPosed ? 3 : 2) + (isBakedInUvs ? 0 : 1);
  }

  /** As a share of the model's diagonal. */
  float thickness(int vertex) {
    return (256 * level(vertex, THICKNESS) + level(vertex, THICKNESS + 1)) / 65535f;
  }

  float occlusion(int vertex) {
    return (256 * level(vertex, OCCLUSION) + level(vertex, OCCLUSION_LOW)) / 65535f;
  }

  /** Whether one vertex could take the other's values without it showing. */
  boolean areAlike(int a, int b) {
    boolean isAlike =
        Math.abs(thickness(a) - thickness(b)) <= 0.002 + 0.15 * thickness(a)
            && Math.abs(occlusion(a) - occlusion(b)) <= 0.06;
    for (int i = BOUNCE; i < SWAY; i++) {
      isAlike &= Math.abs(bounce(a, i) - bounce(b, i)) <= 0.05;
    }
    for (int i = SWAY; isWindy && i < SWAY + 4; i++) {
      isAlike &= Math.abs(level(a, i) - level(b, i)) <= 2;
    }
    for (int i = POSITION; isPosed && i < POSITION + 3; i++) {
      // A thousandth of the diagonal.
      isAlike &=
          Math.abs(256 * (level(a, i) - level(b, i)) + level(a, i + 3) - level(b, i + 3)) < 66;
    }
    return isAlike;
  }

  /** How much of the part's surface some of its vertices stand for. */
  double shareOfArea(BitSet vertices) {
    float[] normal = new float[3];
    double chosen = 0;
    double all = 0;
    int first = 0;
    for (Piece piece : pieces) {
      int[] indices = piece.indices();
      int[] merged = piece.merged();
      for (int i = 0; i < indices.length; i += 3) {
        int a = 3 * merged[indices[i]];
        int b = 3 * merged[indices[i + 1]];
        Vectors.cross(model.mesh().positions(), a, b, 3 * merged[indices[i + 2]], normal, 0);
        double area = Vectors.normalize(normal, 0);
        for (int corner = i; corner < i + 3; corner++) {
          chosen += vertices.get(first + indices[corner]) ? area : 0;
          all += area;
        }
      }
      first += piece.count();
    }
    return chosen / all;
  }

  private double bounce(int vertex, int place) {
    double root = (level(vertex, place) - 128) / 127.0;
    return root * Math.abs(root);
  }

  private int level(int vertex, int place) {
    return bytes[stride * vertex + place] & 255;
  }

  private void putBake(Piece piece, int first) {
    boolean isPainted = usesColorsAs("occlusion");
    for (int i = 0; i < piece.count(); i++) {
      int vertex = piece.merged()[i];
      int at = stride * (first + i);
      // As in the viewer, a model that moves takes the lightest of its poses.
      double sky = baked(vertex, Bake.OCCLUSION) + (isMoving ? baked(vertex, Bake.UNCOVERED) : 0);
      putShort(
          at + OCCLUSION, OCCLUSION_LOW - OCCLUSION, Math.min(sky, isPainted ? red(vertex) : 1));
      // Never 0, which stands for a mesh that has no bake.
      putShort(at + THICKNESS, 1, Math.max(baked(vertex, Bake.THICKNESS), 1 / 65535.0));
      for (int factor = 0; factor < SWAY - BOUNCE; factor++) {
        double value = baked(vertex, factor);
        double root = value < 0 ? -Math.sqrt(-value) : Math.sqrt(value);
        bytes[at + BOUNCE + factor] = signed(root);
        double left = 127 * root - (level(first + i, BOUNCE + factor) - 128);
        bytes[at + stride - 3 * COLUMNS + factor] = signed(left);
      }
    }
  }

  private double baked(int vertex, int place) {
    short[] values = model.bake().values();
    if (values.length == 0) {
      // The globe has no bake. As in the renderer, it is thick and open to the sky.
      return place == Bake.THICKNESS ? 0.5 : place == Bake.OCCLUSION ? 1 : 0;
    }
    return values[Bake.STRIDE * vertex + place] / Bake.ONE;
  }

  /**
   * A mesh with no weights of its own bends by its vertex colour's red, or else by its height, and
   * its cut-outs flutter.
   */
  private void putSway(Piece piece, int first, boolean isCutOut) {
    Mesh mesh = model.mesh();
    double floor = setting.floor;
    boolean isPainted = usesColorsAs("wind");
    for (int i = 0; i < piece.count(); i++) {
      int vertex = piece.merged()[i];
      int at = stride * (first + i) + SWAY;
      if (mesh.sway().length > 0) {
        System.arraycopy(mesh.sway(), 4 * vertex, bytes, at, 4);
      } else {
        double share = Math.min((setting.height(vertex) - floor) / Math.max(-2 * floor, 0.1), 1);
        bytes[at] = PngWriter.level(isPainted ? red(vertex) : share * share);
        bytes[at + 2] = isCutOut ? bytes[at] : 0;
      }
    }
  }

  /** Where the file's own pose has each vertex, and how its normal and its tangent lie there. */
  private void putRest(Piece piece, int first, Node node, Pose pose) {
    Skinning skinning = pose.skinning(node, piece.primitive());
    Affine rigid = pose.world(piece.node()).times(node.instances().get(0).toMatrix(), new Affine());
    float[] normals = model.mesh().normals();
    float[] tangents = piece.tangents();
    Vector3d normal = new Vector3d();
    Vector3d tangent = new Vector3d();
    Vector3d across = new Vector3d();
    Matrix3d frame = new Matrix3d();
    Quaterniond turn = new Quaterniond();
    for (int i = 0; i < piece.count(); i++) {
      int vertex = piece.merged()[i];
      int at = stride * (first + i);
      Affine world = skinning == null ? rigid : skinning.blend(piece.sources()[i]);
      double[] m = world.m;
      frame.set(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]);
      frame.transform(tangent.set(tangents[4 * i], tangents[4 * i + 1], tangents[4 * i + 2]));
      normal.set(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
      normal.cross(tangent, across).normalize().cross(normal, tangent);
      turn.setFromNormalized(frame.set(tangent, across, normal)).normalize();
      if (!turn.isFinite()) {
        turn.identity();
      }
      // A quaternion and its negative are one turn, so the sign of w is free to hold the
      // handedness.
      double hand = (tangents[4 * i + 3] < 0) == world.mirrors() ? 1 : -1;
      double sign = turn.w < 0 ? -hand : hand;
      bytes[at + FRAME] = signed(sign * turn.x);
      bytes[at + FRAME + 1] = signed(sign * turn.y);
      bytes[at + FRAME + 2] = signed(sign * turn.z);
      bytes[at + FRAME_W] = signed(hand * Math.max(Math.abs(turn.w), 1 / 127.0));
      for (int axis = 0; axis < 3; axis++) {
        putShort(at + POSITION + axis, 3, 0.5 + 0.5 * model.mesh().positions()[3 * vertex + axis]);
      }
    }
  }

  /** A value from 0 to 1, with its low byte {@code apart} after its high one. */
  private void putShort(int at, int apart, double value) {
    int level = (int) (65535 * Math.max(0, Math.min(value, 1)) + 0.5);
    bytes[at] = (byte) (level >> 8);
    bytes[at + apart] = (byte) level;
  }

  private static byte signed(double value) {
    return (byte) (int) (128.5 + 127 * Math.max(-1, Math.min(value, 1)));
  }

  private boolean usesColorsAs(String use) {
    return model.mesh().colors().length > 0 && look.values().is(Look.VERTEX_COLOR, use);
  }

  private double red(int vertex) {
    return Srgb.decode((model.mesh().colors()[4 * vertex] & 255) / 255.0);
  }
}
