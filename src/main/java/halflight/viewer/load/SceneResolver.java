package halflight.viewer.load;

import static org.teavm.jso.webgl.WebGLRenderingContext.CLAMP_TO_EDGE;
import static org.teavm.jso.webgl.WebGLRenderingContext.REPEAT;

import halflight.bake.scatter.PartMedia;
import halflight.json.Json;
import halflight.look.Animation;
import halflight.look.BuiltIns;
import halflight.look.Camera;
import halflight.look.Environment;
import halflight.look.GeneratedMaps;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.param.AssetParam;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.ShownMaterial;
import halflight.platform.Failure;
import halflight.platform.JsJson;
import halflight.render.gl.BakedScattering;
import halflight.render.gl.MapImage;
import halflight.render.gl.RigMotion;
import halflight.render.gl.RigScript;
import halflight.render.plan.Motion;
import halflight.render.plan.ResolvedScene;
import halflight.render.plan.ShaderVariant;
import halflight.render.plan.TextureUnits;
import halflight.scene.Material;
import halflight.scene.Texture;
import halflight.shading.MaterialModel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One attempt to make a scene of a Look, from the loads that have finished so far. */
public final class SceneResolver {
  static final int MOST_DETAIL = 3;

  /** What a part emits while it is pointed out, which needs no new program. */
  private static final float[] ORANGE = {0.9f, 0.25f, 0.05f};

  /** All that the Look has been found to need. */
  public final List<Load<?>> loads = new ArrayList<>();

  /** Null while something is missing that nothing can stand in for. */
  public final @Nullable ResolvedScene scene;

  /** False while a bake, or a map of the right size, is still to come. */
  public boolean isSettled = true;

  public @Nullable Failure failure;

  private final Look look;
  private final AssetCache assets;
  private final LookFiles files;
  private final Map<String, ImageLoad> images = new LinkedHashMap<>();
  private final int detail;
  private final @Nullable String glowingPart;
  private @Nullable Motion motion;
  private boolean isComplete = true;

  /** The longest that a map may keep. */
  private int side;

  public SceneResolver(
      Look look, LookFiles files, int detail, @Nullable String glowingPart, AssetCache assets) {
    this.look = look;
    this.assets = assets;
    this.files = files;
    this.detail = detail;
    this.glowingPart = glowingPart;
    List<ResolvedScene.Instance> instances = new ArrayList<>();
    // What the Look names itself need not wait for the model.
    for (String path : look.shaders()) {
      needShader(path);
    }
    MapImage panorama = null;
    Map<String, Object> sun = new LinkedHashMap<>();
    if (look.hasPanorama()) {

      String file = look.get(Look.ENVIRONMENT).get(Environment.MAP);
      ImageLoad image = named(file);
      panorama = image.sampled(/* isColor= */ false, REPEAT, CLAMP_TO_EDGE, /* isNearest= */ false);
      if (isComplete && image.value != null) {
        sun = Json.object(JsJson.toJava(image.value.getSun()), file);
      }
    }
    needMaps(look.shading("").maps());
    addInstance(look, look.model(), instances);
    for (String piece : look.scenery()) {
      addInstance(look, piece, instances);
    }
    scene = isComplete ? new ResolvedScene(look.withSun(sun), instances, panorama, motion) : null;
  }

  /**
   * Which size of map suits a picture, by how many pixels the model's diagonal spans. 0 is the
   * smallest built-in map. Only generated maps have -1, for a thumbnail, and 3, for low orbit.
   */
  public static int detailFor(Look look, int shorterSide) {
    Values camera = look.get(Look.CAMERA);
    double pixels = shorterSide / (camera.get(Camera.DISTANCE) * new Camera(camera).halfSide);
    return pixels < 250
        ? -1
        : pixels < 750 ? 0 : pixels < 1300 ? 1 : pixels < 5000 ? 2 : MOST_DETAIL;
  }

  private void needMaps(Values maps) {
    for (Param slot : Maps.PARAMS.members()) {
      if (Maps.isGiven(maps, (MapParam) slot)) {
        named(maps.get((MapParam) slot).file());
      }
    }
  }

  private void addInstance(Look look, String name, List<ResolvedScene.Instance> instances) {
    ModelLoad load =
        need(
            AssetParam.isFile(name) ? assets.model(files.source(name)) : assets.builtInModel(name),
            name);
    Model model = load.value;
    if (model == null || load.awaitsRig()) {
      isComplete = false;
      return;
    }
    if (model.parts().isEmpty()) {
      fail(Failure.of(load.name + ": it has no triangles, only clips"), name);
      return;
    }
    isSettled &= !load.isBaking();
    boolean isScenery = !name.equals(look.model());
    if (load.rig != null) {
      RigScript.OpenRig rig = withClipFiles(load.rig, look);
      Values values = look.values();
      motion =
          new RigMotion(
              rig,
              rig.play(
                  JsJson.toJs(values.json(Look.ANIMATION)),
                  JsJson.toJs(values.json(Look.MORPHS)),
                  JsJson.toJs(values.json(Look.PLACEMENT))));
      if (motion.isPosed()) {
        needShader(RigScript.SHADER);
      }
    }
    if (!isScenery) {
      for (Part part : model.parts()) {
        needMaps(look.shading(part.keyIn(look)).maps());
      }
      side = load.fitImages(model, images.values());
    }
    List<ResolvedScene.ShadedPart> parts = new ArrayList<>();
    BakeRequest bake = new BakeRequest(load, model);
    for (Part part : model.parts()) {
      PartShading shading =
          isScenery ? look.sceneryShading(part.name()) : look.shading(part.keyIn(look));
      if (shading.isVisible()) {
        parts.add(shaded(part, shading, load, bake));
      }
    }
    if (isComplete && bake.isNeeded()) {
      BakeLoad again = assets.bake(bake);
      loads.add(again);
      isSettled &= again.value != null;
      load.rebaked = again.value == null ? load.rebaked : again.value;
      model = load.rebaked == null ? model : load.rebaked;
    } else if (isComplete) {
      load.rebaked = null;
    }
    List<Object> media = isScenery ? List.of() : PartMedia.settings(look, model);
    BakedScattering baked =
        media.isEmpty() ? null : need(assets.scattering(load, model, media), name).value;
    load.scattering = baked != null || media.isEmpty() ? baked : load.scattering;
    instances.add(
        new ResolvedScene.Instance(
            model, !isScenery || BuiltIns.scenery(name).castsShadow(), parts, load.scattering));
  }

  private RigScript.OpenRig withClipFiles(RigScript.OpenRig own, Look look) {
    RigScript.OpenRig rig = own;
    for (Values entry : look.get(Look.ANIMATION).items(Animation.FILES)) {
      String file = entry.get(Animation.FILE);
      if (AssetParam.isFile(file)) {
        ModelLoad load = need(assets.model(files.source(file)), file);
        isComplete &= load.value != null && !load.awaitsRig();
        rig = isComplete ? rig.withClips(load.rig, file, entry.get(Animation.NAME)) : own;
      }
    }
    return rig;
  }

  private ResolvedScene.ShadedPart shaded(
      Part own, PartShading given, ModelLoad model, BakeRequest bake) {
    PartShading shading =
        ShownMaterial.withAlphaFound(own.material(), given, name -> named(name).hasAlpha());
    Part part = own.withMaterial(ShownMaterial.of(own.material(), shading));
    Map<String, MapImage> maps = new LinkedHashMap<>();
    Map<String, ImageLoad> files = new LinkedHashMap<>();
    for (String slot : ShaderVariant.slots()) {
      MapSource source = MapSource.of(shading.maps().json().getOrDefault(slot, Maps.FROM_MODEL));
      ImageLoad file = addMap(maps, slot, source, shading, part, model);
      if (file != null) {
        files.put(slot, file);
      }
    }
    bake.add(own, part, shading, files);
    if (own.name().equals(glowingPart)) {
      System.arraycopy(ORANGE, 0, part.material().extras().emission(), 0, ORANGE.length);
    }
    ResolvedScene.ShadedPart shaded = new ResolvedScene.ShadedPart(part, shading, maps);
    needShader(shading.technique().params().name() + ".glsl");
    if (part.material().alphaCutoff() > 0) {
      needShader("host/alpha.frag");
    }
    if (shaded.model().hasPlainLayers()) {
      needShader(MaterialModel.WITH_PLAIN);
    }
    return shaded;
  }

  /** Returns the slot's image as its file has it, or null if the slot is left empty. */
  private @Nullable ImageLoad addMap(
      Map<String, MapImage> maps,
      String slot,
      MapSource source,
      PartShading shading,
      Part part,
      ModelLoad model) {
    String name = source.file();
    Texture texture =
        name.equals(Maps.FROM_MODEL) ? part.material().maps().get(slot) : Texture.builtIn(name);
    if (texture == null || name.equals(Maps.NONE)) {
      return null;
    }
    ImageLoad file = texture.file().length > 0 ? own(model, texture) : named(texture.name());
    if (!TextureUnits.takes(slot, shading.technique(), maps)) {
      return null;
    }
    ImageLoad image = file;
    int wrapV = shading.technique().isEquirectangular() ? CLAMP_TO_EDGE : texture.wrapV();
    if (image.value != null && image.failure == null && failure == null) {
      boolean isCutOut =
          slot.equals("color")
              && part.material().alphaCutoff() > 0
              && !Maps.isGiven(shading.maps(), Maps.OPACITY);
      MapSource converted = Maps.PACKED.contains(slot) ? MapSource.of(name) : source;
      ImageLoad.Use use = image.use(slot, converted, side, isCutOut, texture.wrapU(), wrapV);
      if (use != null) {
        image = need(assets.converted(image, use), name);
        isComplete &= image.value != null;
      }
    }
    boolean isColor = Material.isColor(slot);
    MapImage map = image.sampled(isColor, texture.wrapU(), wrapV, texture.isNearest());
    if (map != null) {
      maps.put(slot, map);
    } else if (image.failure != null) {
      part.material().lose(slot);
    }
    return map == null ? null : file;
  }

  /** A model is still worth showing without one of its own images. */
  private ImageLoad own(ModelLoad model, Texture texture) {
    ImageLoad image = model.image(texture);
    isComplete &= image.value != null || image.failure != null;
    return image;
  }

  private ImageLoad named(String name) {
    return images.computeIfAbsent(name, this::find);
  }

  private ImageLoad find(String name) {
    if (GeneratedMaps.isGenerated(name)) {
      String slot = GeneratedMaps.slotOf(name);
      ImageLoad map = need(assets.generated(look, slot, detail), name).map(slot);
      isComplete &= map.value != null;
      return map;
    }
    ImageLoad image =
        AssetParam.isFile(name)
            ? assets.image(name, files.source(name), false)
            : assets.builtInImage(name, detail);
    ImageLoad standIn = image.value == null ? assets.standIn(name) : null;
    if (standIn != null && image.failure != null) {
      // A finer size that cannot be had is no reason to refuse the Look, nor to ask again.
      loads.add(image);
    } else {
      need(image, name);
      fail(image.kindMismatch(AssetParam.isPanorama(name)), name);
    }
    isComplete &= image.value != null || standIn != null;
    return standIn == null ? image : need(standIn, name);
  }

  private void needShader(String path) {
    Load<Boolean> load = assets.shaders(path);
    if (load != null) {
      need(load, "");
      isComplete = false;
    }
  }

  private <L extends Load<?>> L need(L load, String name) {
    loads.add(load);
    isSettled &= load.value != null;
    fail(load.failure, name);
    return load;
  }

  /** The first failure is kept, and says which of the Look's files it is of. */
  private void fail(@Nullable Failure cause, String name) {
    if (failure == null && cause != null) {
      failure = cause;
      isComplete = false;
      if (AssetParam.isFile(name)) {
        cause.setFile(name);
      }
    }
  }
}
