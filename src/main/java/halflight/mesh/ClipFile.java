package halflight.mesh;

import halflight.io.file.ModelFiles;
import halflight.rig.Rig;
import halflight.rig.RigFormat;
import halflight.rig.RigVertices;
import halflight.scene.Bounds;
import halflight.scene.Clip;
import halflight.scene.Node;
import halflight.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** A file that holds only clips. It loads as a model with no parts, whose rig has them. */
public final class ClipFile {
  private ClipFile() {}

  public static boolean holdsOnlyClips(Scene scene) {
    for (Node node : scene.nodes()) {
      if (!node.geometry().primitives().isEmpty()) {
        return false;
      }
    }
    return !scene.clips().isEmpty();
  }

  public static Model model(Scene scene, ModelFiles files) {
    Bounds nowhere = new Bounds(new double[3], new double[3]);
    List<Rig.MeasuredClip> clips = new ArrayList<>();
    for (Clip clip : scene.clips()) {
      clips.add(new Rig.MeasuredClip(clip, nowhere, nowhere, 0));
    }
    float[] none = {};
    int[] noRuns = {0};
    int[] empty = {};
    RigVertices vertices = new RigVertices(none, none, noRuns, empty, none, noRuns, empty, none);
    Rig rig = new Rig(scene.nodes(), List.of(), List.of(), vertices, empty, clips);
    return new Model(
        Mesh.forRays(none, none, empty),
        List.of(),
        Bake.NONE,
        nowhere.size(),
        0,
        scene.warnings(),
        files,
        new LinkedHashMap<>(),
        RigFormat.write(rig, /* isMeshBound= */ true));
  }
}
