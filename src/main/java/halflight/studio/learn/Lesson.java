package halflight.studio.learn;

import halflight.look.Look;
import halflight.look.technique.Layer;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Incidence;
import halflight.studio.state.edit.Rigs;
import java.util.List;

/**
 * A technique's tricks, switched on one at a time in a copy of the user's own Look.
 *
 * @param steps the first has no settings: it shows the Look with every trick off
 */
public record Lesson(String technique, boolean needsBackLight, List<Step> steps) {
  public record Step(String title, String text, List<Setting> settings) {}

  /**
   * A parameter of the technique that a trick needs.
   *
   * @param on is used where the user's own value would show nothing
   */
  public record Setting(String name, Object off, Object on) {
    /** The user's value, unless it is off, or is too weak to see in the step that teaches it. */
    Object shown(Object own, boolean isTaught) {
      boolean isFaint =
          own instanceof Double value
              && Math.abs(value - (Double) off) < 0.33 * Math.abs((Double) on - (Double) off);
      return own.equals(off) || (isTaught && isFaint) ? on : own;
    }
  }

  /** The least phase, in degrees, at which a light counts as being behind the model. */
  private static final double BEHIND = 115;

  /** The picture for a step: the tricks up to it are on, and the later ones off. */
  public Look show(Look look, int step) {
    Look lit = needsBackLight ? withBackLight(look) : look;
    return withTricks(Address.LAYER.set(lit, Layer.FINAL), step);
  }

  Look withTricks(Look look, int lastStep) {
    Look shown = look;
    for (int i = 0; i < steps.size(); i++) {
      for (Setting setting : steps.get(i).settings) {
        for (String part : Address.materials(look)) {
          Address address = Address.material(part).child(technique).child(setting.name);
          Object own = address.read(look);
          Object value = i > lastStep ? setting.off : setting.shown(own, i == lastStep);
          shown = address.set(shown, value);
        }
      }
    }
    return shown;
  }

  private static Look withBackLight(Look look) {
    for (int i = 0; i < look.lights().size(); i++) {
      if (Incidence.phase(look, i, 0) >= BEHIND) {
        return look;
      }
    }
    return look.lights().size() < Look.MAX_LIGHTS ? Rigs.addBackLight(look).applyTo(look) : look;
  }
}
