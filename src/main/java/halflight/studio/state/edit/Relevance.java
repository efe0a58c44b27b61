package halflight.studio.state.edit;

import halflight.look.Backdrop;
import halflight.look.Environment;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.Rings;
import halflight.look.SurfaceSettings;
import halflight.look.World;
import halflight.look.param.AssetParam;
import halflight.look.param.Group;
import halflight.look.param.MapSource;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.look.technique.Layer;
import halflight.look.technique.Planet;
import halflight.look.technique.Translucent;
import halflight.shading.MaterialModel;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Which settings have an effect on the picture, given the rest of the Look. */
public final class Relevance {
  private Relevance() {}

  /**
   * False for a setting that a choice rules out, such as a sun's cone. {@code address} is the
   * group's.
   */
  public static boolean applies(Look look, Address address, Group group, Param member) {
    return forAnyPart(look, address, group, member, at -> appliesAt(look, at, group, member));
  }

  /** Also false for a setting of something that is turned off, such as the size of no veins. */
  public static boolean hasEffect(Look look, Address address, Group group, Param member) {
    return forAnyPart(
            look,
            address,
            group,
            member,
            at -> appliesAt(look, at, group, member) && Dependencies.areMet(look, at, member))
        && (member == SurfaceSettings.VISIBLE
            || address.part().isEmpty()
            || Address.shading(look, address.part()).isVisible());
  }

  /** Whether the Look gives a part a mask, outside which it is plain. */
  public static boolean isMasked(Look look, String part) {
    return Dependencies.isMasked(look, part);
  }

  /** The layers that these parts have. Any other would show as {@code final}. */
  public static List<String> layers(Look look, List<String> parts) {
    Set<String> names = new LinkedHashSet<>(List.of(Layer.FINAL, Layer.DIFFUSE));
    for (String part : parts) {
      for (Layer layer : Address.shading(look, part).technique().layers()) {
        names.add(layer.name());
      }
    }
    return new ArrayList<>(names);
  }

  /** A value of the whole model also counts in each part that inherits it. */
  private static boolean forAnyPart(
      Look look, Address address, Group group, Param member, Predicate<Address> holds) {
    if (holds.test(address)) {
      return true;
    }
    boolean isOfModel = group == Maps.PARAMS || group == SurfaceSettings.PARAMS;
    boolean isMaterial = isOfModel || Look.TECHNIQUE.options().contains(group.name());
    if (address.part().isEmpty() && isMaterial) {
      for (String part : look.parts().keySet()) {
        Address inPart = new Address(part, address.keys());
        boolean isUsed =
            isOfModel
                ? !look.isScenery(part)
                : Address.material(part).child(Look.TECHNIQUE).read(look).equals(group.name());
        if (isUsed && !inPart.child(member).isOverridden(look) && holds.test(inPart)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean appliesAt(Look look, Address address, Group group, Param member) {
    if (group == Environment.PARAMS) {
      return inEnvironment(look, member);
    }
    if (group == Backdrop.PARAMS) {
      return inBackdrop(look, member);
    }
    if (group == World.PARAMS) {
      return WorldEdits.applies(look, member);
    }
    if (group == Rings.PARAMS) {
      return member == Rings.VISIBLE || look.get(Look.RINGS).get(Rings.VISIBLE);
    }
    if (member == Maps.CLOUDS || member == Maps.NIGHT || member == Maps.RINGS) {
      Object technique = Address.material(address.part()).child(Look.TECHNIQUE).read(look);
      return technique.equals(Planet.PARAMS.name())
          || AssetParam.isFile(MapSource.of(address.child(member).read(look)).file());
    }
    if (member == Maps.MASK) {
      PartShading shading = Address.shading(look, address.part());
      return MaterialModel.takesMask(shading.technique())
          || Maps.isGiven(shading.maps(), Maps.MASK);
    }
    if (member == Translucent.FRESNEL_POWER || member == Translucent.DISTORTION) {
      Object thinness = address.child(Translucent.THINNESS).read(look);
      return thinness.equals(member == Translucent.DISTORTION ? "normal" : "fresnel");
    }
    return group != Light.PARAMS || inLight(look, address, member);
  }

  private static boolean inEnvironment(Look look, Param member) {
    if (member == Environment.MAP || member == Environment.ROTATION) {
      return true;
    }
    if (look.hasPanorama() || member == Environment.BRIGHTNESS) {
      return look.hasPanorama() && member == Environment.BRIGHTNESS;
    }
    String otherType = look.get(Look.ENVIRONMENT).is(Environment.TYPE, "sky") ? "Studio" : "Sky";
    return !Environment.PARAMS.heading(member).equals(otherType);
  }

  private static boolean inBackdrop(Look look, Param member) {
    Values backdrop = look.get(Look.BACKDROP);
    boolean isEnvironment = backdrop.is(Backdrop.TYPE, "environment");
    if (member == Backdrop.BLUR) {
      return isEnvironment && look.hasPanorama();
    }
    return member == Backdrop.EDGE_COLOR
        ? backdrop.is(Backdrop.TYPE, "gradient")
        : member != Backdrop.COLOR || !isEnvironment;
  }

  private static boolean inLight(Look look, Address light, Param member) {
    if (light.child(Light.FROM_PANORAMA).read(look).equals(true)) {
      return List.<Param>of(Light.FROM_PANORAMA, Light.INTENSITY, Light.SHADOW, Light.SIZE)
          .contains(member);
    }
    if (member == Light.FROM_PANORAMA) {
      return look.hasPanorama();
    }
    Object type = light.child(Light.TYPE).read(look);
    if (member == Light.CONE || member == Light.CONE_SOFTNESS) {
      return type.equals("spot");
    }
    return !type.equals("directional")
        || !List.<Param>of(Light.DISTANCE, Light.CENTER, Light.RANGE).contains(member);
  }
}
