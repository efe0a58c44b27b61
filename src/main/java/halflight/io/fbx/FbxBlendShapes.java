package halflight.io.fbx;

import halflight.io.fbx.animation.BlendChannel;
import halflight.io.fbx.document.FbxDocument;
import halflight.io.fbx.document.FbxObject;
import halflight.json.BadInputException;
import halflight.scene.Attribute;
import halflight.scene.CornerAttribute;
import halflight.scene.MorphTarget;
import halflight.scene.Primitive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A mesh's blend shapes as morph targets: one for each shape, in-betweens too. */
final class FbxBlendShapes {
  /** About what a target of one primitive takes. */
  private static final int TARGET_BYTES = 400;

  /** A shape, and the value of its channel at which it is full. */
  private record KeyShape(FbxObject shape, double percent) {}

  private record Target(String name, Map<String, ShapeOffsets> offsets) {}

  /** Each has a run of the targets, in order. */
  final List<BlendChannel> channels = new ArrayList<>();

  private final List<Target> targets = new ArrayList<>();
  private final FbxDocument file;
  private final FbxMesh mesh;

  FbxBlendShapes(FbxObject geometry, FbxMesh mesh, FbxDocument file) {
    this.file = file;
    this.mesh = mesh;
    for (FbxObject deformer : geometry.connected("Deformer", "BlendShape")) {
      for (FbxObject channel : deformer.connected("Deformer", "BlendShapeChannel")) {
        // Maya and 3ds Max put the deformer's name first.
        boolean isQualified = channel.name.startsWith(deformer.name + ".") && !file.isFromBlender();
        add(channel, channel.name.substring(isQualified ? deformer.name.length() + 1 : 0));
      }
    }
  }

  List<MorphTarget> targets(CornerAttribute.Vertices vertices) {
    file.arrays.reserve((double) TARGET_BYTES * targets.size());
    List<MorphTarget> made = new ArrayList<>();
    for (Target target : targets) {
      Map<String, Attribute> offsets = new LinkedHashMap<>();
      target.offsets.forEach((name, shape) -> offsets.put(name, shape.of(vertices)));
      made.add(new MorphTarget(target.name, offsets));
    }
    return made;
  }

  /** Blender has no in-betweens, and puts the weights of a shape's vertex group in their place. */
  private void add(FbxObject channel, String name) {
    double[] fullWeights = file.arrays.doubles(channel.data.child("FullWeights"));
    List<KeyShape> shapes = new ArrayList<>();
    for (FbxObject shape : channel.connected("Geometry", "Shape")) {
      int i = shapes.size();
      boolean isStated = !file.isFromBlender() && i < fullWeights.length;
      shapes.add(
          new KeyShape(shape, isStated && Math.abs(fullWeights[i]) < 1e9 ? fullWeights[i] : 100));
    }
    shapes.sort(Comparator.comparingDouble(KeyShape::percent));
    double[] percents = new double[shapes.size()];
    for (int i = 0; i < percents.length; i++) {
      percents[i] = shapes.get(i).percent;
      boolean isFull = i == percents.length - 1;
      targets.add(
          new Target(
              isFull ? name : name + " at " + (int) Math.rint(percents[i]) + "%",
              offsets(shapes.get(i).shape, file.isFromBlender() ? fullWeights : new double[0])));
    }
    channels.add(new BlendChannel(channel, percents));
  }

  private Map<String, ShapeOffsets> offsets(FbxObject shape, double[] percentOfPoints) {
    file.arrays.reserve(TARGET_BYTES);
    int[] moved = file.arrays.ints(shape.data.child("Indexes"));
    float[] positions = file.arrays.floats(shape.data.child("Vertices"));
    float[] normals = file.arrays.floats(shape.data.child("Normals"));
    if (positions.length != 3 * moved.length) {
      throw new BadInputException(
          "the blend shape " + shape.name + " has not one offset to each vertex");
    }
    for (int i = 0; percentOfPoints.length == moved.length && i < positions.length; i++) {
      positions[i] = (float) (positions[i] * percentOfPoints[i / 3] / 100);
    }
    Map<String, ShapeOffsets> offsets = new LinkedHashMap<>();
    offsets.put(Primitive.POSITION, new ShapeOffsets(moved, positions, mesh, file.arrays));
    boolean changesNormals = false;
    for (float component : normals) {
      changesNormals |= component != 0;
    }
    if (changesNormals && normals.length == positions.length) {
      offsets.put(Primitive.NORMAL, new ShapeOffsets(moved, normals, mesh, file.arrays));
    }
    return offsets;
  }
}
