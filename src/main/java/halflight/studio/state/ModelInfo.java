package halflight.studio.state;

import halflight.json.Json;
import halflight.look.Look;
import halflight.look.ModelLook;
import halflight.look.param.Param;
import halflight.shading.reference.GlslBuiltins;
import halflight.shading.reference.Vec3;
import halflight.studio.state.animation.ClipInfo;
import halflight.studio.state.animation.Clips;
import halflight.studio.state.edit.Change;
import halflight.studio.state.edit.Extent;
import halflight.studio.state.edit.Framing;
import halflight.studio.state.edit.ModelSetup;
import halflight.studio.state.edit.Trees;
import halflight.studio.state.file.Asset;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the element tells of a model.
 *
 * @param size its bounding box, in the file's units
 * @param files the paths of the given files that it uses, its own first
 * @param missing the side files that it names and was not given
 * @param setup the partial Look that suits a figure or a plant; empty for any other model
 * @param guessedParts overrides for the parts that the technique does not suit
 * @param look the settings that a model exported from here carries, or {@link Json#NULL}
 * @param morphs the names of its morph targets
 * @param joints the names of the nodes that a clip could move; none if it has no rig
 * @param animatedJoints those that its own clips move
 * @param hasMaps whether its file has any; known only of a preloaded model
 */
public record ModelInfo(
    int triangles,
    Vec3 size,
    List<String> parts,
    List<String> warnings,
    List<String> files,
    List<String> missing,
    Map<String, Object> setup,
    Map<String, Object> guessedParts,
    Object look,
    Clips clips,
    List<String> morphs,
    List<String> joints,
    List<String> animatedJoints,
    BareParts bareParts,
    boolean hasMaps) {
  public static final ModelInfo NONE =
      new ModelInfo(
          0,
          Vec3.ONE,
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          Map.of(),
          Map.of(),
          Json.NULL,
          new Clips(List.of(), Extent.ofOwnPose(Vec3.ONE)),
          List.of(),
          List.of(),
          List.of(),
          BareParts.NONE,
          false);

  public static ModelInfo of(Object json) {

    return new ModelInfo(
        (int) Json.number(Trees.get(json, List.of("triangles")), "triangles"),
        Trees.vector(json, "size"),
        texts(json, "parts"),
        texts(json, "warnings"),
        texts(json, "files"),
        texts(json, "missing"),
        members(json, "setup"),
        members(json, "guessedParts"),
        Trees.get(json, List.of("look")),
        new Clips(
            items(json, "clips").stream().map(ClipInfo::of).toList(),
            Extent.ofOwnPose(Trees.vector(json, "size"))),
        texts(json, "morphs"),
        texts(json, "joints"),
        texts(json, "animatedJoints"),
        BareParts.of(Trees.get(json, List.of("bareParts"))),
        Trees.get(json, List.of("hasMaps")).equals(true));
  }

  /** Whether its file carries lights and a camera too, and so is a piece of work. */
  public boolean hasWholeLook() {
    return Trees.get(look, List.of(Look.CAMERA.name())) != Json.NULL;
  }

  /** False for a file that holds only clips. */
  public boolean hasMesh() {
    return triangles > 0;
  }

  /**
   * Whether this may be another export of the same model: about as large, and with some of its
   * parts. A name is no proof, since download sites call every model {@code scene.gltf}.
   */
  public boolean resembles(ModelInfo other) {
    return !Collections.disjoint(parts, new HashSet<>(other.parts))
        && GlslBuiltins.length(size.minus(other.size)) < 0.3 * GlslBuiltins.length(size);
  }

  /**
   * The work on this model in place of its own: same material and lights, with the camera and
   * placement set up afresh, and its first clip playing. One that {@link #hasWholeLook} has that
   * instead.
   */
  public Work setUp(Work old, String name, Asset model, Framing framing) {
    Look adjusted = withOwnSettings(old.look().withModel(name), old.baseline().look());
    if (!hasWholeLook()) {
      adjusted = framed(clips.withFirst(ModelSetup.forNewModel(adjusted, size)), framing);
    }
    // A reset must not bring back the old model's camera or height, and the setup is no edit.
    Look initial = old.baseline().look().withModel(name);
    for (Param section : Look.PARAMS.members()) {
      Object value = adjusted.values().json(section);
      if (section == Look.CAMERA
          || section == Look.PLACEMENT
          || section == Look.ANIMATION
          || !value.equals(old.look().values().json(section))) {
        initial = initial.with(section.name(), value);
      }
    }
    Change lights = new Change(Look.LIGHTS.name(), adjusted.values().json(Look.LIGHTS));
    return old.with(adjusted, Map.of(name, model))
        .with(old.withLights(lights).baseline().with(initial));
  }

  /** With the whole model in the picture, all through its clip. */
  public Look framed(Look look, Framing framing) {
    return framing.fit(look, clips.extent(look));
  }

  private Look withOwnSettings(Look bare, Look baseline) {
    if (look != Json.NULL) {
      return ModelLook.applyTo(bare, Json.object(look, "look"));
    }
    Map<String, Object> overrides = new LinkedHashMap<>(bare.parts());
    overrides.putAll(guessedParts);
    return SubjectSetup.apply(bare.with(Look.PARTS.name(), overrides), baseline, setup);
  }

  private static Map<String, Object> members(Object json, String key) {
    Object object = Trees.get(json, List.of(key));
    return object == Json.NULL ? Map.of() : Json.object(object, key);
  }

  private static List<String> texts(Object json, String key) {
    return items(json, key).stream().map(item -> Json.text(item, key)).toList();
  }

  private static List<Object> items(Object json, String key) {
    Object list = Trees.get(json, List.of(key));
    return list == Json.NULL ? List.of() : Json.list(list, key);
  }
}
