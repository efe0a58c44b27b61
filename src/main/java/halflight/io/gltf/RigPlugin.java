package halflight.io.gltf;

import halflight.io.gltf.document.GltfAccessors;
import halflight.io.gltf.document.GltfObject;
import halflight.io.gltf.document.GltfPlugin;
import halflight.scene.Affine;
import halflight.scene.Attribute;
import halflight.scene.MorphTarget;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import halflight.scene.SkinBinding;
import halflight.scene.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads what moves a file's meshes: skins, morph targets and clips. */
final class RigPlugin implements GltfPlugin {
  /** In order of first use. */
  private final List<SkinBinding> skins = new ArrayList<>();

  private final GltfAccessors accessors;
  private final GltfHierarchy hierarchy;
  private final GltfWarnings warnings;

  /** By the skin's path. */
  private final Map<String, Integer> skinIndices = new HashMap<>();

  RigPlugin(GltfAccessors accessors, GltfHierarchy hierarchy, GltfWarnings warnings) {
    this.accessors = accessors;
    this.hierarchy = hierarchy;
    this.warnings = warnings;
  }

  @Override
  public void finish(GltfObject root, Scene scene) {
    scene.skins().addAll(skins);
    scene.clips().addAll(new GltfClips(accessors, hierarchy).read(root, warnings));
  }

  @Override
  public Integer skinIndex(GltfObject json) {
    Integer known = skinIndices.get(json.path());
    if (known != null) {
      return known;
    }
    int[] joints = json.wholes("joints");
    if (joints.length == 0) {
      throw json.refusal("it has no joints");
    }
    Attribute binds = accessors.optional(json, "inverseBindMatrices", joints.length, 16);
    List<Affine> matrices = new ArrayList<>();
    for (int i = 0; i < joints.length; i++) {
      joints[i] = hierarchy.placeJoint(joints[i], 1);
      matrices.add(new Affine(GltfAccessors.element(binds, i, Transform.IDENTITY.toMatrix().m)));
    }
    skinIndices.put(json.path(), skins.size());
    skins.add(new SkinBinding(json.name(), joints, matrices));
    return skins.size() - 1;
  }

  /** A broken target stays, without its offsets, since weights and clips count targets in order. */
  @Override
  public void addMorphTargets(
      GltfObject mesh, GltfObject json, Primitive primitive, double[] weights) {
    List<?> targets = json.members().get("targets") instanceof List<?> list ? list : List.of();
    for (int i = 0; i < targets.size(); i++) {
      int index = i;
      MorphTarget target =
          new MorphTarget(targetName(mesh, i, targetName(json, i, "" + i)), new LinkedHashMap<>());
      primitive.morphTargets().add(target);
      warnings.attempt(
          i < weights.length && weights[i] != 0,
          "The morph target " + target.name(),
          () -> {
            GltfObject offsets = json.item("targets", index);
            for (String name : offsets.members().keySet()) {
              target
                  .offsets()
                  .put(
                      name,
                      accessors.get(
                          offsets,
                          name,
                          primitive.positions().count,
                          name.equals(Primitive.POSITION) || name.equals(Primitive.NORMAL)
                              ? 3
                              : 1));
            }
          });
    }
  }

  /** glTF has no place for the names. Exporters put them in the extras of a mesh or a primitive. */
  private static String targetName(GltfObject owner, int index, String fallback) {
    return owner.members().get("extras") instanceof Map<?, ?> extras
            && extras.get("targetNames") instanceof List<?> names
            && index < names.size()
            && names.get(index) instanceof String name
        ? name
        : fallback;
  }
}
