package halflight.render.gl;

import halflight.platform.Gl;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webgl.WebGLBuffer;

/** What {@code rig.js} exports. It is fetched for a model that can move. */
public interface RigScript extends JSObject {
  String PATH = "rig.js";

  /** The one shader that it needs, under {@code shaders/}. */
  String SHADER = "host/skinning.vert";

  /** Reads a model's rig; every script's entry has this name. The arrays are the mesh's. */
  OpenRig work(Int8Array rig, Float32Array positions, Float32Array normals);

  /** One model's rig. */
  interface OpenRig extends JSObject {
    /** Adds {@code clips} and {@code morphs} to a reply of the element's. */
    void describe(JSObject reply);

    /** With the clips of one of the Look's {@code animation.files}. */
    OpenRig withClips(@Nullable OpenRig source, String file, String name);

    /** Takes those sections of a Look. */
    Player play(JSObject animation, JSObject morphs, JSObject placement);

    Skinner upload(Gl gl, String shader);
  }

  /** A rig as one Look plays it: see {@link Motion}. */
  interface Player extends JSObject {
    boolean isPosed();

    boolean moves();

    float lowest();

    Float32Array stateAt(double seconds);
  }

  /** A rig on the GPU. */
  interface Skinner extends JSObject {
    /**
     * Poses the vertices, unless they are so already. Each has {@code POSED_BYTES}: its position,
     * then the quaternion by which it has turned from the file's own pose.
     */
    WebGLBuffer pose(Player player, double seconds);

    void free();
  }

  int POSED_BYTES = 28;
}
