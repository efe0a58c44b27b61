package halflight.look;

import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.param.AssetParam;
import halflight.look.param.ChoiceParam;
import halflight.look.param.Group;
import halflight.look.param.ListParam;
import halflight.look.param.NumberParam;
import halflight.look.param.Overrides;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.look.param.WeightsParam;
import halflight.look.technique.Plain;
import halflight.look.technique.Technique;
import halflight.look.technique.Techniques;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A whole Look, checked and with every value present. A change makes a new one. */
public final class Look {
  /** What a point or a spot light adds to a program. */
  public static final String LAMP_SHADER = "host/lamps.glsl";

  public static final String WIND_SHADER = "host/wind.vert";

  public static final int MAX_BYTES = 1 << 20;
  public static final int MAX_LIGHTS = 8;

  public static final Group PARAMS = new Group("look", "All that decides a picture");
  public static final NumberParam VERSION = PARAMS.number("version", 1, 1, 1, "The format");
  public static final AssetParam MODEL = PARAMS.asset("model", BuiltIns.MODELS, "What is shown");
  public static final Group PLACEMENT = PARAMS.add(Placement.PARAMS);
  public static final Group ANIMATION = PARAMS.add(Animation.PARAMS);
  public static final WeightsParam MORPHS =
      PARAMS.add(
          new WeightsParam(
              "morphs", 10, "Morph targets' weights, by name. They win over a clip's"));
  public static final ChoiceParam VERTEX_COLOR =
      PARAMS.choice(
          "vertexColor",
          List.of("tint", "wind", "occlusion", "ignored"),
          "What the model's vertex colours are for. As a wind weight or occlusion, red counts");
  public static final ChoiceParam TECHNIQUE =
      PARAMS.choice("technique", Techniques.names(), "How the model is shaded");
  public static final Overrides PARTS = declareMaterial();
  public static final Group WORLD = PARAMS.add(World.PARAMS);
  public static final Group RINGS = PARAMS.add(Rings.PARAMS);
  public static final Group CAMERA = PARAMS.add(Camera.PARAMS);
  public static final ListParam LIGHTS =
      PARAMS.add(
          new ListParam(
              "lights",
              Light.PARAMS,
              0,
              MAX_LIGHTS,
              List.of(Light.PARAMS.fallback()),
              "The lights"));
  public static final ListParam SCENERY =
      PARAMS.add(
          new ListParam(
              "scenery",
              new ChoiceParam("scenery", BuiltIns.sceneryNames(), "A built-in piece of scenery"),
              0,
              8,
              new ArrayList<>(),
              "What stands round the model"));
  public static final Group WIND = PARAMS.add(Wind.PARAMS);
  public static final Group BACKDROP = PARAMS.add(Backdrop.PARAMS);
  public static final Group ENVIRONMENT = PARAMS.add(Environment.PARAMS);
  public static final Group DISPLAY = PARAMS.add(Display.PARAMS);

  public static final Look DEFAULT = new Look(PARAMS.fallback());

  private final Values values;

  private Look(Object checked) {
    values = new Values(checked);
  }

  /**
   * Declares each technique's values, the maps and the surface, then the parts that may override
   * them.
   */
  private static Overrides declareMaterial() {
    List<Param> material = new ArrayList<>();
    material.add(TECHNIQUE);
    for (Technique technique : Techniques.ALL) {
      material.add(PARAMS.add(technique.params()));
    }
    material.add(PARAMS.add(Maps.PARAMS));
    material.add(PARAMS.add(SurfaceSettings.PARAMS));
    return PARAMS.add(new Overrides("parts", material, "What differs for a part, by its name"));
  }

  /**
   * Reads a Look; a missing key takes its default.
   *
   * @throws BadInputException naming the path of a wrong key, type or range
   */
  public static Look of(Object json) {
    // The version is checked first: a newer Look probably has unknown keys too, and the version is
    // the real cause.
    if (Json.object(json, "look").get(VERSION.name()) instanceof Double version
        && version > VERSION.max()) {
      throw new BadInputException(
          "version: " + Json.numeral(version) + " is newer than this Halflight, which reads 1");
    }
    return new Look(PARAMS.check(json, ""));
  }

  /** This Look with the keys of a possibly partial one laid over it. */
  public Look overlaidWith(Object json) {
    Map<String, Object> changes = Json.object(json, "look");
    boolean isOtherModel =
        changes.get(MODEL.name()) instanceof String name && !name.equals(model());
    Look base = isOtherModel ? withModel(DEFAULT.model()) : this;
    Map<String, Object> merged = Overrides.layOver(base.json(), changes);
    // These are replaced whole, so that a saved Look can remove the base Look's entries.
    for (Param byName : List.of(PARTS, MORPHS)) {
      merged.put(byName.name(), changes.getOrDefault(byName.name(), base.values.json(byName)));
    }
    return of(merged);
  }

  /** This Look with one value or object replaced; the path is as in {@code lights.0.azimuth}. */
  public Look with(String path, Object value) {
    if (path.equals(MODEL.name()) && value instanceof String name && !name.equals(model())) {
      return withModel(name);
    }
    // Not String.split, which would bring regular expressions into the viewer's script.
    List<String> keys = new ArrayList<>();
    int start = 0;
    for (int dot; (dot = path.indexOf('.', start)) >= 0; start = dot + 1) {
      keys.add(path.substring(start, dot));
    }
    keys.add(path.substring(start));
    return new Look(PARAMS.replace(withInheritedValue(keys).json(), keys, value, ""));
  }

  /**
   * This Look on another model. The old model's maps, surface, clip, morph weights and part
   * overrides are dropped; the scenery's overrides stay.
   */
  public Look withModel(String name) {
    Map<String, Object> parts = new LinkedHashMap<>();
    for (Map.Entry<String, Object> part : parts().entrySet()) {
      if (isScenery(part.getKey())) {
        parts.put(part.getKey(), part.getValue());
      }
    }
    Map<String, Object> changed = withFilesOwnSurface();
    changed.put(MODEL.name(), MODEL.check(name, MODEL.name()));
    for (Param ofModel : List.of(ANIMATION, MORPHS)) {
      changed.put(ofModel.name(), ofModel.fallback());
    }
    changed.put(PARTS.name(), parts);
    return new Look(changed);
  }

  /** This Look with its model under another name; its maps and parts stay. */
  public Look withModelRenamed(String name) {
    Map<String, Object> changed = new LinkedHashMap<>(json());
    changed.put(MODEL.name(), name);
    return of(changed);
  }

  /**
   * This Look with its light {@code fromPanorama} where the sun is, and as bright as the sun was in
   * the environment. That light is dark if there is no sun, as is any second one.
   *
   * @param sun the keys of a light, for the panorama as its file has it; or none
   */
  public Look withSun(Map<String, Object> sun) {
    Values environment = get(ENVIRONMENT);
    double strength = environment.get(Environment.BRIGHTNESS) * get(DISPLAY).get(Display.AMBIENT);
    Look look = this;
    for (int i = 0; i < lights().size(); i++) {
      Values own = lights().get(i);
      if (own.get(Light.FROM_PANORAMA)) {
        Values found = new Values(Overrides.layOver(own.json(), sun));
        Map<String, Object> light = found.json();
        double intensity = own.get(Light.INTENSITY) * found.get(Light.INTENSITY) * strength;
        light.put("intensity", sun.isEmpty() ? 0 : Math.min(intensity, Light.INTENSITY.max()));
        light.put(
            "azimuth", (found.get(Light.AZIMUTH) + environment.get(Environment.ROTATION)) % 360);
        light.put("size", own.json(Light.SIZE));
        light.put("type", "directional");
        light.put("orbit", 0.0);
        look = look.with("lights." + i, light);
        strength = 0;
      }
    }
    return look;
  }

  /** The saved form, which must not be changed. */
  public Map<String, Object> json() {
    return values.json();
  }

  public Values values() {
    return values;
  }

  public Values get(Group section) {
    return values.get(section);
  }

  public String model() {
    return values.get(MODEL);
  }

  /** The file in {@code shaders/host} that draws the backdrop. */
  public String backdropShader() {
    Values backdrop = get(BACKDROP);
    String kind =
        !backdrop.is(Backdrop.TYPE, "environment")
            ? "backdrop"
            : hasPanorama() ? "panorama" : "environment";
    return (backdrop.get(Backdrop.STARS) > 0 ? "starry-" : "") + kind + ".frag";
  }

  public boolean hasWind() {
    return get(WIND).get(Wind.STRENGTH) > 0;
  }

  /** Whether anything is drawn for the model to stand on. */
  public boolean hasGround() {
    return !scenery().isEmpty() || get(BACKDROP).get(Backdrop.FLOOR) > 0;
  }

  /**
   * The files under {@code shaders/} that it needs whatever its model, and that a page may lack.
   */
  public List<String> shaders() {
    List<String> paths = new ArrayList<>();
    paths.add(values.get(TECHNIQUE) + ".glsl");
    paths.add("host/" + backdropShader());
    if (hasPanorama()) {
      paths.add("host/panorama.glsl");
    }
    for (Values light : lights()) {
      if (!light.is(Light.TYPE, "directional")) {
        paths.add(LAMP_SHADER);
      }
    }
    if (get(ENVIRONMENT).is(Environment.TYPE, "sky")) {
      paths.add("lib/sky.glsl");
    }
    if (hasWind()) {
      paths.add(WIND_SHADER);
    }
    if (hasGround()) {
      paths.add("host/contact.glsl");
    }
    if (get(DISPLAY).get(Display.BLOOM) > 0) {
      paths.add("host/blur.frag");
    }
    return paths;
  }

  /** Whether the environment is the user's own. */
  public boolean hasPanorama() {
    return AssetParam.isFile(get(ENVIRONMENT).get(Environment.MAP));
  }

  /**
   * Whether the whole model, or a part with settings of its own, shows a map of the world or the
   * rings.
   */
  public boolean hasGeneratedMaps() {
    List<String> names = new ArrayList<>(parts().keySet());
    names.add("");
    for (String part : names) {
      for (Object slot : shading(part).maps().json().values()) {
        if (slot instanceof String name && GeneratedMaps.isGenerated(name)) {
          return true;
        }
      }
    }
    return false;
  }

  public List<Values> lights() {
    return values.items(LIGHTS);
  }

  public List<String> scenery() {
    List<String> names = new ArrayList<>();
    for (Object name : Json.list(values.json(SCENERY), "")) {
      names.add((String) name);
    }
    return names;
  }

  public boolean isScenery(String part) {
    for (String piece : scenery()) {
      if (BuiltIns.scenery(piece).parts().contains(part)) {
        return true;
      }
    }
    return false;
  }

  /** What differs for each part, by its name. It must not be changed. */
  public Map<String, Object> parts() {
    return Json.object(values.json(PARTS), "");
  }

  /** How a part of the model is shaded: the Look's own material, with that part's overrides. */
  public PartShading shading(String part) {
    return shading(json(), part);
  }

  /** How a part of the scenery is shaded: plainly, with its own maps, unless it has overrides. */
  public PartShading sceneryShading(String part) {
    Map<String, Object> base = withFilesOwnSurface();
    base.put(TECHNIQUE.name(), "plain");
    return shading(base, part);
  }

  /** Whether this came from {@code other} by moving the camera, if at all. */
  public boolean differsOnlyInCamera(Look other) {
    for (Param section : PARAMS.members()) {
      if (section != CAMERA && values.json(section) != other.values.json(section)) {
        return false;
      }
    }
    return true;
  }

  /**
   * A part overrides a ramp or a map slot whole, so an edit inside one must start from the value
   * that the part shows.
   */
  private Look withInheritedValue(List<String> keys) {
    for (int at = 2; keys.get(0).equals(PARTS.name()) && at + 2 < keys.size(); at++) {
      String name = keys.get(at);
      String key = keys.get(at + 1);
      boolean isMap = name.equals(Maps.PARAMS.name());
      if (isMap || TECHNIQUE.options().contains(name)) {
        String part = String.join(".", Param.slice(keys, 1, at));
        Values section =
            isMap && isScenery(part)
                ? sceneryShading(part).maps()
                : overridden(json(), part).get((Group) PARAMS.member(name, ""));
        Object shown = section.json().get(key);
        return shown == null ? this : with(String.join(".", Param.slice(keys, 0, at + 2)), shown);
      }
    }
    return this;
  }

  /** A copy without the maps and surface settings, which suit only the model they were made for. */
  private Map<String, Object> withFilesOwnSurface() {
    Map<String, Object> copy = new LinkedHashMap<>(json());
    copy.put(Maps.PARAMS.name(), Maps.PARAMS.fallback());
    copy.put(SurfaceSettings.PARAMS.name(), SurfaceSettings.PARAMS.fallback());
    return copy;
  }

  private Values overridden(Map<String, Object> base, String part) {
    Object changes = parts().get(part);
    return new Values(changes == null ? base : Overrides.layOver(base, Json.object(changes, part)));
  }

  private PartShading shading(Map<String, Object> base, String part) {
    Values merged = overridden(base, part);
    Technique technique = Techniques.ALL.get(merged.index(TECHNIQUE));
    Values maps = merged.get(Maps.PARAMS);
    return new PartShading(
        technique,
        merged.get(technique.params()),
        technique.isEquirectangular() ? GeneratedMaps.fill(maps, get(WORLD), get(RINGS)) : maps,
        merged.get(SurfaceSettings.PARAMS),
        merged.get(Plain.PARAMS));
  }
}
