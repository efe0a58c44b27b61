package halflight.export.mesh;

import halflight.scene.Affine;
import halflight.scene.Node;
import halflight.scene.Pose;
import halflight.scene.Primitive;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * How a shader gets from the space of a part's meshes to model space: it takes away the centre,
 * divides by the unit, and turns.
 *
 * @param isPosed whether no one such map holds, since the part moves, or its meshes are placed
 *     differently or stretched. The numbers are then those of the scene's world
 */
public record MeshSpace(boolean isPosed, Vector3d center, double unit, Quaterniond turn) {
  /** By the index of a part's material. One that is not here has no triangles. */
  static Map<Integer, MeshSpace> ofParts(SourceModel source, Pose pose) {
    Map<Integer, MeshSpace> spaces = new HashMap<>();
    Map<Integer, Affine> worlds = new HashMap<>();
    for (int i = 0; i < source.scene().nodes().size(); i++) {
      Node node = source.scene().nodes().get(i);
      if (!node.isVisible() || node.instances().isEmpty()) {
        continue;
      }
      Affine world = pose.world(i).times(node.instances().get(0).toMatrix(), new Affine());
      for (Primitive primitive : node.geometry().primitives()) {
        Affine first = worlds.putIfAbsent(primitive.material(), world);
        if (source.model().rig().length > 0
            || node.instances().size() > 1
            || pose.skinning(node, primitive) != null
            || (first != null && !Arrays.equals(first.m, world.m))) {
          spaces.put(primitive.material(), ofWorld(source, true));
        } else if (first == null) {
          spaces.put(primitive.material(), of(source, world));
        }
      }
    }
    return spaces;
  }

  static MeshSpace ofWorld(SourceModel source, boolean isPosed) {
    return new MeshSpace(isPosed, new Vector3d(source.center()), source.unit(), new Quaterniond());
  }

  private static MeshSpace of(SourceModel source, Affine world) {
    Affine toModel = source.toModel().times(world, new Affine());
    double scale = toModel.scale(0);
    Quaterniond turn = toModel.rotation(new Quaterniond());
    Matrix4d matrix = new Matrix4d().set(toModel.m);
    Matrix4d similar =
        new Matrix4d().translationRotateScale(matrix.getTranslation(new Vector3d()), turn, scale);
    if (!(scale > 0 && similar.equals(matrix, 1e-4 * scale))) {
      return ofWorld(source, true);
    }
    Vector3d center = turn.transformInverse(matrix.getTranslation(new Vector3d())).div(-scale);
    return new MeshSpace(false, center, 1 / scale, turn);
  }
}
