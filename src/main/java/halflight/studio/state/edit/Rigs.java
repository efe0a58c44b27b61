package halflight.studio.state.edit;

import halflight.json.Json;
import halflight.look.Camera;
import halflight.look.Environment;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.param.Values;
import halflight.studio.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sets of lights, each placed round the camera where it now stands, and edits to the list. */
public final class Rigs {
  /** Azimuths are from the camera's. */
  public record Rig(String title, List<Map<String, Object>> lights) {
    public Change placedFor(Look look) {
      List<Object> placed = new ArrayList<>();
      for (Map<String, Object> light : lights) {
        placed.add(fromCamera(look, light));
      }
      return new Change(Look.LIGHTS.name(), placed);
    }
  }

  private static final String WARM = "#fff3e6";
  private static final String COOL = "#d6e4ff";

  static final Rig TWO_LIGHTS =
      new Rig("Two lights", List.of(sun(50, 28, WARM, 1.5, 8), sun(-145, 15, COOL, 1.4, 4)));

  public static final List<Rig> ALL =
      List.of(
          new Rig("One sun", List.of(sun(55, 20, "#ffffff", 1.5, 1))),
          TWO_LIGHTS,
          new Rig(
              "Key, fill and rim",
              List.of(
                  sun(45, 30, WARM, 1.4, 10),
                  sun(-55, 5, COOL, 0.25, 25),
                  sun(-155, 25, "#ffffff", 1.6, 4))),
          new Rig("Eight spots", opposedClusters()),
          new Rig("Back light", List.of(sun(168, 10, WARM, 2.5, 2), sun(-35, 25, COOL, 0.3, 25))));

  private Rigs() {}

  /** The new light stands a golden angle on from the last, so that none hides another. */
  public static Change add(Look look) {
    int count = look.lights().size();
    return append(look, sun(45 + 137.5 * count, 20, "#ffffff", count == 0 ? 1.5 : 0.6, 4));
  }

  public static Change addBackLight(Look look) {
    return append(look, sun(155, 12, "#ffffff", 1.8, 3));
  }

  /** {@code sun} is as {@link Look#withSun} takes it. */
  public static Change addSun(Look look, Map<String, Object> sun) {
    Values found = new Values(sun);
    double azimuth =
        found.get(Light.AZIMUTH) + look.get(Look.ENVIRONMENT).get(Environment.ROTATION);
    // Its place and colour count only if it is later set free of the panorama.
    Map<String, Object> light =
        sun(
            wrap(azimuth),
            Numbers.round(found.get(Light.ELEVATION), 1),
            (String) found.json(Light.COLOR),
            1,
            Numbers.round(found.get(Light.SIZE), 1));
    light.put(Light.FROM_PANORAMA.name(), true);
    return address(look.lights().size()).write(look, light);
  }

  /** Of the light that stands for the panorama's sun; −1 if there is none. */
  public static int sunIndex(Look look) {
    return look.lights().stream()
        .map(light -> light.get(Light.FROM_PANORAMA))
        .toList()
        .indexOf(true);
  }

  /** The Look with that light fixed where the sun now is, for an engine that has no panorama. */
  public static Look withFixedSun(Look look, Map<String, Object> sun) {
    Look fixed = look.withSun(sun);
    for (int i = sunIndex(fixed); i >= 0; i = sunIndex(fixed)) {
      fixed = address(i).child(Light.FROM_PANORAMA).set(fixed, false);
    }
    return fixed;
  }

  static Change addFill(Look look) {
    return append(look, sun(40, 25, "#ffffff", 0.7, 20));
  }

  public static Change remove(Look look, int index) {
    List<Object> lights = new ArrayList<>(Json.list(look.values().json(Look.LIGHTS), ""));
    lights.remove(index);
    return new Change(Look.LIGHTS.name(), lights);
  }

  /** The others are dimmed rather than removed, which needs no new program. */
  public static Look solo(Look look, int index) {
    Look solo = look;
    for (int i = 0; i < look.lights().size(); i++) {
      if (i != index) {
        solo = address(i).child(Light.INTENSITY).set(solo, 0.0);
      }
    }
    return solo;
  }

  public static Address address(int index) {
    return Address.of(Look.LIGHTS.name()).child("" + index);
  }

  /** The same direction, from −180 to 180 and to a tenth of a degree. */
  static double wrap(double degrees) {
    return Numbers.round(degrees - 360 * Math.rint(degrees / 360), 1);
  }

  private static Change append(Look look, Map<String, Object> light) {
    return address(look.lights().size()).write(look, fromCamera(look, light));
  }

  private static Object fromCamera(Look look, Map<String, Object> light) {
    List<String> key = List.of(Light.AZIMUTH.name());
    double azimuth = (Double) Trees.get(light, key) + look.get(Look.CAMERA).get(Camera.AZIMUTH);
    return Trees.put(light, key, wrap(azimuth));
  }

  /** Stahlberg's rig: two fairly tight clusters of four, roughly opposite each other. */
  private static List<Map<String, Object>> opposedClusters() {
    List<Map<String, Object>> spots = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      double across = i % 2 == 0 ? -9 : 9;
      double up = i % 4 < 2 ? -8 : 8;
      Map<String, Object> spot =
          i < 4
              ? sun(48 + across, 26 + up, WARM, 0.45, 6)
              : sun(-138 + across, 8 + up, COOL, 0.4, 6);
      spot.put(Light.TYPE.name(), "spot");
      spot.put(Light.DISTANCE.name(), 3.0);
      spot.put(Light.RANGE.name(), 20.0);
      spot.put(Light.CONE.name(), 55.0);
      spots.add(spot);
    }
    return spots;
  }

  private static Map<String, Object> sun(
      double azimuth, double elevation, String color, double intensity, double size) {
    Map<String, Object> light = new LinkedHashMap<>();
    light.put(Light.AZIMUTH.name(), azimuth);
    light.put(Light.ELEVATION.name(), elevation);
    light.put(Light.COLOR.name(), color);
    light.put(Light.INTENSITY.name(), intensity);
    light.put(Light.SIZE.name(), size);
    return light;
  }
}
