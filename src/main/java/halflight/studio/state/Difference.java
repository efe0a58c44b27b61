package halflight.studio.state;

import halflight.json.Json;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.SurfaceSettings;
import halflight.look.param.AssetParam;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.look.param.RampParam;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.edit.Trees;
import halflight.studio.text.Labels;
import halflight.studio.text.Numbers;
import halflight.studio.text.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One way in which work differs from its baseline.
 *
 * @param text for people, such as "Melanin 0.77"
 * @param value the whole value, of which the text may tell only a little
 */
public record Difference(String text, Object value) {
  /** The material first, and the camera last. */
  public static List<Difference> in(Work work) {
    Look look = work.look();
    Look baseline = work.baseline().look();
    List<Difference> found = new ArrayList<>();
    for (String part : Address.materials(look)) {
      Address material = Address.material(part);
      Group technique = Address.shading(look, part).technique().params();
      for (Param section :
          List.of(Look.TECHNIQUE, technique, Maps.PARAMS, SurfaceSettings.PARAMS)) {
        compare(work, material, section, part.isEmpty() ? "" : part + ": ", found);
      }
    }
    Address root = Address.material(Address.WHOLE);
    for (Param section : List.of(Look.LIGHTS, Look.SCENERY, Look.VERTEX_COLOR)) {
      compare(work, root, section, "", found);
    }
    for (Group section :
        List.of(
            Look.WORLD,
            Look.RINGS,
            Look.ENVIRONMENT,
            Look.BACKDROP,
            Look.DISPLAY,
            Look.WIND,
            Look.PLACEMENT)) {
      compare(work, root, section, Labels.of(section.name()) + ": ", found);
    }
    compare(work, root, Look.ANIMATION, "", found);
    compare(work, root, Look.MORPHS, "", found);
    Object camera = look.values().json(Look.CAMERA);
    if (!camera.equals(baseline.values().json(Look.CAMERA))) {
      found.add(new Difference("Camera", camera));
    }
    return found;
  }

  /** The same, beginning with those that tell it from {@code sibling}. */
  public static List<Difference> in(Work work, Work sibling) {
    Set<Difference> shared = new HashSet<>(in(sibling));
    List<Difference> found = in(work);
    found.sort(Comparator.comparing(shared::contains));
    return found;
  }

  private static void compare(
      Work work, Address parent, Param param, String prefix, List<Difference> found) {
    Address address = parent.child(param);
    Object value = Trees.get(work.look().json(), address.ownKeys());
    if (value == Json.NULL || value.equals(address.read(work.baseline().look()))) {
      return;
    }
    if (param instanceof Group group && !(param instanceof RampParam)) {
      group.members().forEach(member -> compare(work, address, member, prefix, found));
    } else {
      found.add(new Difference(prefix + describe(param, value), value));
    }
  }

  private static String describe(Param param, Object value) {
    String label = Labels.of(param.name());
    if (FileSlots.isSlot(param)) {
      String name = Paths.fileName(FileSlots.nameIn(value));
      return label + " " + (AssetParam.isFile(name) ? name : "“" + Labels.of(name) + "”");
    }
    if (value instanceof Double number) {
      return label + " " + Numbers.format(number);
    }
    if (value instanceof Boolean isOn) {
      return label + (isOn ? " on" : " off");
    }
    return value instanceof String text ? label + " " + (text.isEmpty() ? "none" : text) : label;
  }
}
