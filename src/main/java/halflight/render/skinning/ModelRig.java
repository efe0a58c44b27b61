package halflight.render.skinning;

import halflight.json.Json;
import halflight.look.Placement;
import halflight.look.param.Values;
import halflight.platform.Gl;
import halflight.platform.JsJson;
import halflight.render.gl.RigScript;
import halflight.rig.ClipSources;
import halflight.rig.Rig;
import halflight.rig.RigPlayer;
import halflight.scene.Bounds;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;

/** One model's rig, as the viewer's script calls it. */
final class ModelRig implements RigScript.OpenRig {
  private final ClipSources sources;
  private final Rig rig;
  private final float[] ownNormals;

  /** Every edit asks for a player, and a new one measures its whole clip. */
  private List<Object> lastAsked = List.of();

  private @Nullable ClipPlayback lastPlayer;

  /** Every edit asks for the Look's files of clips too, and each would be retargeted again. */
  private List<Object> lastFile = List.of();

  private @Nullable ModelRig withLastFile;

  ModelRig(ClipSources sources, float[] ownNormals) {
    this.sources = sources;
    rig = sources.rig();
    this.ownNormals = ownNormals;
  }

  @Override
  @SuppressWarnings("unchecked")
  public void describe(JSObject reply) {
    List<Object> clips = new ArrayList<>();
    for (Rig.MeasuredClip measured : rig.clips()) {
      Map<String, Object> clip = new LinkedHashMap<>();
      clip.put("name", measured.clip().name());
      clip.put("duration", measured.clip().duration());
      clip.put("travel", measured.travel());
      clip.put("bounds", json(measured.bounds()));
      clip.put("boundsInPlace", json(measured.boundsInPlace()));
      if (!sources.files().get(clips.size()).isEmpty()) {
        clip.put("file", sources.files().get(clips.size()));
      }
      clips.add(clip);
    }
    JSMapLike<JSObject> members = (JSMapLike<JSObject>) reply;
    members.set("clips", JsJson.toJs(clips));
    members.set("morphs", JsJson.toJs(rig.morphNames()));
    members.set("joints", JsJson.toJs(ClipSources.joints(rig)));
    members.set("animatedJoints", JsJson.toJs(ClipSources.animatedJoints(rig)));
    List<Object> warnings = new ArrayList<>(Json.list(JsJson.toJava(members.get("warnings")), ""));
    warnings.addAll(sources.warnings());
    members.set("warnings", JsJson.toJs(warnings));
  }

  @Override
  public RigScript.OpenRig withClips(RigScript.@Nullable OpenRig source, String file, String name) {
    // A model with no rig has no clips either.
    Object key = source == null ? "" : (ModelRig) source;
    List<Object> asked = List.of(key, file, name);
    if (withLastFile == null || !asked.equals(lastFile)) {
      lastFile = asked;
      Rig other = key instanceof ModelRig open ? open.rig : rig.withClips(List.of());
      withLastFile = new ModelRig(sources.with(other, file, name), ownNormals);
    }
    return withLastFile;
  }

  @Override
  public RigScript.Player play(JSObject animation, JSObject morphs, JSObject placement) {
    Values settings = new Values(JsJson.toJava(animation));
    Map<String, Object> weights = Json.object(JsJson.toJava(morphs), "");
    Matrix4f toWorld = new Placement(new Values(JsJson.toJava(placement))).at(0, new Matrix4f());
    Vector3d up = new Vector3d(toWorld.m01(), toWorld.m11(), toWorld.m21());
    List<Object> asked = List.of(settings.json(), weights, up);
    if (lastPlayer == null || !asked.equals(lastAsked)) {
      lastAsked = asked;
      lastPlayer = new ClipPlayback(new RigPlayer(rig, settings, weights, up));
    }
    return lastPlayer;
  }

  @Override
  public RigScript.Skinner upload(Gl gl, String shader) {
    return new GpuSkinner(gl, shader, rig, ownNormals);
  }

  private static Map<String, Object> json(Bounds bounds) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("center", List.of(bounds.center()[0], bounds.center()[1], bounds.center()[2]));
    json.put("size", List.of(bounds.size()[0], bounds.size()[1], bounds.size()[2]));
    json.put("radius", bounds.radius());
    return json;
  }
}
