package halflight.studio.state.edit;

import halflight.look.Animation;
import halflight.look.Backdrop;
import halflight.look.Display;
import halflight.look.Environment;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.SurfaceSettings;
import halflight.look.Wind;
import halflight.look.param.Group;
import halflight.look.param.MapParam;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.technique.Alien;
import halflight.look.technique.Eye;
import halflight.look.technique.Hair;
import halflight.look.technique.Plain;
import halflight.look.technique.Planet;
import halflight.look.technique.Skin;
import halflight.look.technique.Translucent;
import halflight.shading.MaterialModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** What must be turned on for each setting to have an effect. Most need nothing. */
final class Dependencies {
  /** A test of a Look, at the address of the setting's own group. */
  private interface Condition extends BiPredicate<Look, Address> {}

  private static final Map<Param, List<BiPredicate<Look, Address>>> NEEDS = new HashMap<>();

  static {
    skin();
    alien();
    translucent();
    planet();
    hairAndEye();
    maps();
    scene();
  }

  private Dependencies() {}

  static boolean areMet(Look look, Address address, Param member) {
    for (BiPredicate<Look, Address> condition : NEEDS.getOrDefault(member, List.of())) {
      if (!condition.test(look, address)) {
        return false;
      }
    }
    return true;
  }

  static boolean isMasked(Look look, String part) {
    PartShading shading = Address.shading(look, part);
    return Maps.isGiven(shading.maps(), Maps.MASK) && MaterialModel.takesMask(shading.technique());
  }

  private static void skin() {
    Condition glancing = on(Skin.GLANCING_STRENGTH, Skin.RIM_STRENGTH);
    when(
        hasMap(Maps.COLOR).negate(),
        Skin.BARE_COLOR,
        Hair.BARE_COLOR,
        Translucent.BARE_COLOR,
        Plain.BARE_COLOR);
    when(on(Skin.RAMP_BLEND), Skin.RAMP, Skin.THICK_FADE, Skin.SHADOW_POSITION, Skin.RAMP_BUMP);
    when(on(Skin.FLAT_STRENGTH), Skin.FLAT_COLOR, Skin.FLAT_ROUGHNESS);
    when(
        glancing, Skin.GLANCING_COLOR, Skin.GLANCING_ROUGHNESS, Skin.RIM_COLOR, Skin.RIM_ROUGHNESS);
    when(glancing, Skin.BRIGHTNESS_POWER, Skin.TINT_POWER, Skin.WIDTH_POWER, Skin.RIM_POWER);
    when(
        glancing.or(on(Skin.FLAT_STRENGTH)),
        Skin.OILINESS,
        Skin.FADE_START,
        Skin.FADE_END,
        Skin.HIGHLIGHT_BUMP);
    when(on(Skin.PORES), Skin.PORE_SIZE_MM);
    when(on(Skin.GLOW), Skin.GLOW_COLOR, Skin.GLOW_DEPTH_MM, Skin.GLOW_FOCUS);
    when(on(Skin.BOUNCE), Skin.BOUNCE_COLOR);
  }

  private static void alien() {
    Condition windows = isNot(Alien.THRESHOLD, 1.0);
    when(on(Alien.SPECULAR), Alien.ROUGHNESS);
    when(on(Alien.CLEAR_COAT), Alien.IOR, Alien.FRESNEL_POWER);
    when(on(Alien.TRANSPARENCY), Alien.TRANSLUCENCY);
    when(on(Alien.TRANSPARENCY).and(on(Alien.DEPTH)).or(on(Alien.WRAP)), Alien.THIN_COLOR);
    when(on(Alien.DEPTH).or(windows.and(on(Alien.THIN_WINDOWS))), Alien.DEPTH_MM);
    when(windows, Alien.WINDOW_SOFTNESS, Alien.CLARITY, Alien.THIN_WINDOWS, Alien.CROWN_WINDOWS);
    when(on(Alien.RIPPLE), Alien.SLIME, Alien.RIPPLE_SIZE_MM, Alien.RIPPLE_SPEED);
  }

  private static void translucent() {
    Condition hasLamp = (look, at) -> look.lights().stream().anyMatch(l -> new Light(l).isLocal);
    when(on(Translucent.SPECULAR), Translucent.ROUGHNESS);
    when(on(Translucent.SCALE), Translucent.POWER, Translucent.SHADOW_AMOUNT);
    when(on(Translucent.LIGHT_TINT), Translucent.COLOR_POWER);
    when(
        on(Translucent.THIN_BODY, Translucent.WRAP).or(is(Translucent.THINNESS, "baked")),
        Translucent.DEPTH_MM);
    when(on(Translucent.VOLUME), Translucent.FREE_PATH_MM);
    when(hasLamp, Translucent.POINT_GLOW);
    when((look, at) -> hasAmbient(look), Translucent.AMBIENT_GLOW);
    when(
        on(Translucent.VEINS),
        Translucent.VEIN_COLOR,
        Translucent.VEIN_SIZE_MM,
        Translucent.VEIN_SHARPNESS);
  }

  private static void planet() {
    Param[] ofClouds = {
      Planet.CLOUD_COLOR, Planet.CLOUD_HEIGHT, Planet.CLOUD_DRIFT, Planet.CLOUD_SHADOW
    };
    when(on(Planet.GLINT), Planet.SEA_ROUGHNESS);
    when(hasMap(Maps.COLOR).negate(), Planet.BARE_COLOR);
    when(hasMap(Maps.NIGHT), Planet.CITIES, Planet.CITY_COLOR, Planet.LAVA);
    when(hasMap(Maps.COLOR).and(hasMap(Maps.HEIGHT).negate()), Planet.JETS, Planet.EDDIES);
    when(on(Planet.CITIES), Planet.CITY_COLOR, Planet.LAVA);
    when(isNot(Planet.SOFTNESS, 1.0), Planet.RIM_POWER);
    when(on(Planet.SOFTNESS), Planet.DENSITY, Planet.TWILIGHT, Planet.FORWARD_GLOW);
    when(hasMap(Maps.CLOUDS), Planet.CLOUDS);
    when(hasMap(Maps.CLOUDS).and(on(Planet.CLOUDS)), ofClouds);
    when(
        on(Planet.DETAIL, Planet.EROSION, Planet.CRATERS, Planet.FRACTURES, Planet.EDDIES),
        Planet.DETAIL_SIZE);
  }

  private static void hairAndEye() {
    when(on(Hair.SHINE), Hair.SHINE_COLOR);
    when(on(Hair.SHINE, Hair.SHEEN), Hair.ROUGHNESS, Hair.SHIFT);
    when(on(Hair.STRANDS), Hair.STRAND_MM);
    when(on(Hair.GLOW), Hair.GLOW_POWER);
    when(on(Eye.GLINT, Eye.CATCHLIGHT), Eye.GLINT_SIZE, Eye.BULGE);
    when((look, at) -> hasAmbient(look), Eye.CATCHLIGHT);
  }

  private static void maps() {
    Condition isTextured =
        (look, at) ->
            material(at, Translucent.PARAMS)
                .child(Translucent.THINNESS)
                .read(look)
                .equals("texture");
    Condition isMasked = (look, at) -> isMasked(look, at.part());
    when(uses(Plain.PARAMS).or(isMasked), Maps.ROUGHNESS);
    when(uses(Plain.PARAMS).or(isMasked), Maps.METALLIC);
    when(uses(Plain.PARAMS, Planet.PARAMS).negate(), Maps.MASK);
    when(uses(Planet.PARAMS).negate(), Maps.OPACITY, Maps.OCCLUSION, Maps.EMISSION);
    Condition hasAlpha =
        (look, at) ->
            !material(at, SurfaceSettings.PARAMS)
                .child(SurfaceSettings.ALPHA)
                .read(look)
                .equals("opaque");
    when(hasAlpha, Maps.OPACITY, SurfaceSettings.CUTOFF);
    when(uses(Alien.PARAMS, Translucent.PARAMS, Eye.PARAMS).negate().or(isMasked), Maps.SPECULAR);
    when(
        uses(Skin.PARAMS, Alien.PARAMS, Hair.PARAMS).or(uses(Translucent.PARAMS).and(isTextured)),
        Maps.THINNESS);
    when(uses(Planet.PARAMS), Maps.CLOUDS, Maps.NIGHT, Maps.RINGS);
  }

  private static void scene() {
    when(isNot(Animation.CLIP, ""), Animation.SPEED, Animation.IN_PLACE);
    Condition isSeen =
        (look, at) ->
            hasAmbient(look)
                || look.get(Look.BACKDROP).is(Backdrop.TYPE, "environment")
                || look.get(Look.ENVIRONMENT).get(Environment.HAZE) > 0;
    when(on(Light.ORBIT), Light.SWING);
    when(on(Wind.STRENGTH), Wind.AZIMUTH, Wind.SPEED);
    when(isSeen, Environment.ZENITH, Environment.HORIZON, Environment.GROUND);
    when(isSeen, Environment.SOFTBOX, Environment.STRIPS, Environment.BOX_COLOR);
    when(isSeen, Environment.SUN_GLOW, Environment.SUN_GLOW_POWER, Environment.CLOUDS);
    when(on(Environment.SOFTBOX, Environment.STRIPS), Environment.BOX_COLOR);
    when(on(Environment.SUN_GLOW), Environment.SUN_GLOW_POWER);
  }

  private static void when(BiPredicate<Look, Address> condition, Param... members) {
    for (Param member : members) {
      NEEDS.computeIfAbsent(member, key -> new ArrayList<>()).add(condition);
    }
  }

  /** Whether any of these amounts is other than 0. */
  private static Condition on(NumberParam... amounts) {
    return (look, at) -> {
      for (NumberParam amount : amounts) {
        if (isNot(amount, 0.0).test(look, at)) {
          return true;
        }
      }
      return false;
    };
  }

  private static Condition is(Param member, Object value) {
    return (look, at) -> at.child(member).read(look).equals(value);
  }

  private static Condition isNot(Param member, Object value) {
    return is(member, value).negate()::test;
  }

  /** Whether the Look names a map for a slot. What the model's own file holds is not known here. */
  private static Condition hasMap(MapParam slot) {
    return (look, at) -> {
      String file = Address.shading(look, at.part()).maps().get(slot).file();
      return !file.equals(Maps.NONE) && !file.equals(Maps.FROM_MODEL);
    };
  }

  private static Condition uses(Group... techniques) {
    return (look, at) -> {
      String name = (String) material(at, Look.TECHNIQUE).read(look);
      return List.of(techniques).contains(Look.PARAMS.member(name, ""));
    };
  }

  /** Another section of the same part's material. */
  private static Address material(Address at, Param section) {
    return Address.material(at.part()).child(section);
  }

  private static boolean hasAmbient(Look look) {
    return look.get(Look.DISPLAY).get(Display.AMBIENT) > 0;
  }
}
