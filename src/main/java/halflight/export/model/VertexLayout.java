package halflight.export.model;

import halflight.color.Srgb;
import halflight.export.PartMaterials;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import java.util.BitSet;
import org.joml.Matrix4f;

/**
 * The attributes of the baked mesh, which {@code exports/layout.md} sets out. All that is baked is
 * in UV sets of floats: they are the only attributes that three.js, Godot, Unity, Unreal and
 * Blender all keep, and eight is the most that they all take.
 */
public final class VertexLayout {
  public static final int UV_SETS = 8;

  /**
   * The first of the two sets that hold a part's extra UVs. three.js cannot sample a map with a set
   * above 3.
   */
  static final int MORE_UVS = 2;

  private final Model model;
  private final Mesh mesh;
  private final byte[] sway;
  private final boolean hasPaintedOcclusion;
  private final BitSet hasMoreUvs = new BitSet();

  public VertexLayout(Look look, Model model) {
    this.model = model;
    mesh = model.mesh();
    sway = mesh.sway().length > 0 ? mesh.sway() : generatedSway(look, model);
    hasPaintedOcclusion = PartMaterials.usesColorsAs("occlusion", look, model);
    for (Part part : model.parts()) {
      if (PartMaterials.usesMoreUvs(look, part)) {
        for (int i = 0; i < part.indexCount(); i++) {
          hasMoreUvs.set(mesh.indices()[part.firstIndex() + i]);
        }
      }
    }
  }

  /** {@code TEXCOORD_set}: two floats to a vertex. Every set is always written. */
  public float[] uvSet(int set) {
    if (set == 0 && mesh.uvs().length > 0) {
      return mesh.uvs();
    }
    float[] values = new float[2 * mesh.vertexCount()];
    for (int i = 0; set > 0 && i < values.length; i++) {
      values[i] = value(i / 2, 2 * set + i % 2);
    }
    return values;
  }

  /** One of a vertex's numbers, counted through the sets. */
  private float value(int vertex, int place) {
    if (hasMoreUvs.get(vertex) && place >= 4 && place < 12) {
      // The bounce's first four factors move up, in place of four of its quadratic ones.
      return place < 8 ? mesh.moreUvs()[4 * vertex + place - 4] : baked(vertex, place - 8);
    }
    return switch (place) {
      // Never exactly 0, so that a shader can tell a baked mesh from one that lacks this UV set.
      case 2 -> Math.max(baked(vertex, Bake.THICKNESS), 1e-6f);
      case 3 ->
          Math.min(baked(vertex, Bake.OCCLUSION), hasPaintedOcclusion ? red(mesh, vertex) : 1);
      case 13 -> swayByte(vertex, 0) / 255f;
      case 14 -> swayByte(vertex, 1) / 255f;
      case 15 -> swayByte(vertex, 3) + swayByte(vertex, 2) / 510f;
      default -> baked(vertex, place - 4);
    };
  }

  private float baked(int vertex, int place) {
    short[] values = model.bake().values();
    if (values.length == 0) {
      // The globe has no bake. As in the renderer, it is thick and open to the sky.
      return place == Bake.THICKNESS ? 0.5f : place == Bake.OCCLUSION ? 1 : 0;
    }
    return values[Bake.STRIDE * vertex + place] / Bake.ONE;
  }

  private int swayByte(int vertex, int place) {
    return sway[4 * vertex + place] & 0xff;
  }

  private static float red(Mesh mesh, int vertex) {
    return (float) Srgb.decode((mesh.colors()[4 * vertex] & 0xff) / 255.0);
  }

  /**
   * Wind weights for a mesh that has none: from its vertex colour's red, or else from its height.
   * Cut-outs also flutter.
   */
  private static byte[] generatedSway(Look look, Model model) {
    Matrix4f placement = new Placement(look.get(Look.PLACEMENT)).at(0, new Matrix4f());
    float[] positions = model.mesh().positions();
    float[] heights = new float[model.mesh().vertexCount()];
    float floor = 0;
    for (int i = 0; i < heights.length; i++) {
      heights[i] =
          placement.m01() * positions[3 * i]
              + placement.m11() * positions[3 * i + 1]
              + placement.m21() * positions[3 * i + 2];
      floor = Math.min(floor, heights[i]);
    }
    boolean isPainted = PartMaterials.usesColorsAs("wind", look, model);
    byte[] sway = new byte[4 * heights.length];
    for (int i = 0; i < heights.length; i++) {
      double share = Math.min((heights[i] - floor) / Math.max(-2 * floor, 0.1), 1);
      sway[4 * i] = (byte) (int) (255 * (isPainted ? red(model.mesh(), i) : share * share) + 0.5);
    }
    for (Part part : model.parts()) {
      for (int i = 0; part.material().alphaCutoff() > 0 && i < part.indexCount(); i++) {
        int vertex = model.mesh().indices()[part.firstIndex() + i];
        sway[4 * vertex + 2] = sway[4 * vertex];
      }
    }
    return sway;
  }
}
