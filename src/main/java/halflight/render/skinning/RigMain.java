package halflight.render.skinning;

import halflight.render.gl.RigScript;
import halflight.rig.ClipSources;
import halflight.rig.RigFormat;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** The entry point of {@code rig.js}, which runs on the page. */
public final class RigMain {
  private RigMain() {}

  @JSExport
  public static RigScript.OpenRig work(
      Int8Array rig, Float32Array positions, Float32Array normals) {
    float[] ownNormals = normals.toJavaArray();
    return new ModelRig(
        ClipSources.own(RigFormat.read(rig.toJavaArray(), positions.toJavaArray(), ownNormals)),
        ownNormals);
  }
}
