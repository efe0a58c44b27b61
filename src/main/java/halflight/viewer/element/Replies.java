package halflight.viewer.element;

import halflight.json.Json;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.render.gl.RigMotion;
import halflight.render.gl.RigScript;
import halflight.render.pass.PickPass.Pick;
import halflight.render.plan.ResolvedScene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;

/** The plain objects that the element's members and events hand out. */
final class Replies {
  private final JSMapLike<JSObject> object = JSObjects.create();

  private Replies() {}

  static JSObject change(String source, @Nullable Failure error) {
    JSMapLike<JSObject> detail = new Replies().with("source", source).object;
    if (error != null) {
      detail.set("error", error);
    }
    return detail;
  }

  static JSObject progress(String stage, double fraction) {
    return new Replies().with("stage", stage).with("fraction", fraction).object;
  }

  static JSObject projection(double[] point) {
    return new Replies().with("x", point[0]).with("y", point[1]).with("depth", point[2]).object;
  }

  static JSObject pick(Pick pick) {
    return new Replies()
        .with("part", pick.part())
        .with("point", list(pick.point()))
        .with("normal", list(pick.normal()))
        .with("color", list(pick.color()))
        .object;
  }

  static JSObject model(ResolvedScene scene) {
    return info(scene.model(), rig(scene)).object;
  }

  static RigScript.@Nullable OpenRig rig(ResolvedScene scene) {
    return scene.motion() instanceof RigMotion motion ? motion.rig : null;
  }

  static JSObject preloaded(
      Model model,
      RigScript.@Nullable OpenRig rig,
      Object subject,
      Object setup,
      Map<String, Object> guessedParts) {
    List<String> plainParts = new ArrayList<>();
    for (Map.Entry<String, Object> part : guessedParts.entrySet()) {
      if (Json.object(part.getValue(), "").containsKey("technique")) {
        plainParts.add(part.getKey());
      }
    }
    Replies reply =
        info(model, rig)
            .with("subject", subject)
            .with("setup", setup)
            .with("guessedParts", guessedParts)
            .with("plainParts", plainParts);
    boolean hasMaps = false;
    for (Part part : model.parts()) {
      hasMaps |= !part.material().maps().isEmpty();
    }
    reply.with("hasMaps", hasMaps);
    return (model.look().isEmpty() ? reply : reply.with("look", model.look())).object;
  }

  private static Replies info(Model model, RigScript.@Nullable OpenRig rig) {
    Replies reply =
        new Replies()
            .with("triangles", (double) model.triangles())
            .with("size", list(model.size()))
            .with("parts", model.partNames())
            .with("warnings", model.warnings())
            .with("files", model.files().used())
            .with("missing", model.files().missing())
            .with("clips", List.of())
            .with("morphs", List.of());
    Map<String, Object> bare = new LinkedHashMap<>();
    for (Part part : model.parts()) {
      if (!part.material().extras().defaultPart().isEmpty()) {
        bare.put(part.name(), part.material().extras().defaultPart());
      }
    }
    if (!bare.isEmpty()) {
      reply.with("bareParts", bare);
    }
    if (rig != null) {
      rig.describe(reply.object);
    }
    return reply;
  }

  static JSObject parts(@Nullable ResolvedScene scene) {
    List<String> names = new ArrayList<>();
    if (scene != null) {
      for (ResolvedScene.Instance instance : scene.instances()) {
        names.addAll(instance.model().partNames());
      }
    }
    return JsJson.toJs(names);
  }

  private static List<Double> list(double[] xyz) {
    return List.of(xyz[0], xyz[1], xyz[2]);
  }

  private Replies with(String key, Object json) {
    object.set(key, JsJson.toJs(json));
    return this;
  }
}
