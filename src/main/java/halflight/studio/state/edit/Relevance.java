package halflight.studio.state.edit;

import halflight.look.Backdrop;
import halflight.look.Environment;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.AssetParam;
import halflight.look.param.Group;
import halflight.look.param.MapSource;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.look.technique.Layer;
import halflight.look.technique.Planet;
import halflight.look.technique.Translucent;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which settings have no effect as things stand, so that the panel can leave them out. */
public final class Relevance {
  private Relevance() {}

  /** {@code address} is the group's. */
  public static boolean matters(Look look, Address address, Group group, Param member) {
    if (group == Environment.PARAMS) {
      return inEnvironment(look, member);
    }
    if (group == Backdrop.PARAMS) {
      return inBackdrop(look, member);
    }
    if (group == Maps.PARAMS) {
      return (member != Maps.CLOUDS && member != Maps.NIGHT)
          || Address.finish(look, address.part()).technique() instanceof Planet
          || AssetParam.isFile(MapSource.of(address.child(member).read(look)).file());
    }
    if (member == Translucent.FRESNEL_POWER || member == Translucent.DISTORTION) {
      Object thinness = address.child(Translucent.THINNESS).read(look);
      return thinness.equals(member == Translucent.DISTORTION ? "normal" : "fresnel");
    }
    return group != Light.PARAMS || inLight(address.child(Light.TYPE).read(look), member);
  }

  /** The layers that these parts have. Any other would show as {@code final}. */
  public static List<String> layers(Look look, List<String> parts) {
    Set<String> names = new LinkedHashSet<>(List.of(Layer.FINAL, Layer.DIFFUSE));
    for (String part : parts) {
      for (Layer layer : Address.finish(look, part).technique().layers()) {
        names.add(layer.name());
      }
    }
    return new ArrayList<>(names);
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

  private static boolean inLight(Object type, Param member) {
    if (member == Light.CONE || member == Light.CONE_SOFTNESS) {
      return type.equals("spot");
    }
    return !type.equals("directional")
        || !List.<Param>of(Light.DISTANCE, Light.CENTER, Light.RANGE).contains(member);
  }
}
