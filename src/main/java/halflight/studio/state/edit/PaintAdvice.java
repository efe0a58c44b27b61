package halflight.studio.state.edit;

import halflight.look.Display;
import halflight.look.Look;
import halflight.look.param.NumberParam;
import halflight.look.param.RampParam;
import halflight.look.technique.Planet;
import halflight.look.technique.Skin;
import halflight.studio.state.edit.RampResponse.Limit;
import halflight.studio.text.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What to change when painting cannot give a point its colour. */
public final class PaintAdvice {
  /**
   * @param share how much of the light goes through the ramp
   * @param otherLight what adds light that the ramp does not colour
   */
  private record Controls(List<NumberParam> share, List<NumberParam> otherLight) {}

  private static final Map<RampParam, Controls> BY_RAMP =
      Map.of(
          Skin.RAMP,
          new Controls(List.of(Skin.RAMP_BLEND), List.of(Skin.FLAT_STRENGTH, Skin.BOUNCE)),
          Planet.TWILIGHT,
          new Controls(List.of(Planet.SOFTNESS), List.of(Planet.UNSHADOWED, Planet.CLOUDS)));

  private final Look look;
  private final Address technique;
  private final Controls controls;

  /** {@code technique} is the address of the group that declares the ramp. */
  public PaintAdvice(Look look, Address technique, RampParam ramp) {
    this.look = look;
    this.technique = technique;
    controls = BY_RAMP.getOrDefault(ramp, new Controls(List.of(), List.of()));
  }

  /** For a point that the ramp does not change at all. */
  public String withoutEffect() {
    for (NumberParam share : controls.share) {
      if (value(share) == 0) {
        return "The ramp has no effect while " + Labels.of(share.name()) + " is 0.";
      }
    }
    return "The ramp has no effect on this point: it is in a cast shadow, or too dark.";
  }

  public String outOfReach(Limit limit) {
    return switch (limit) {
      case OTHER_LIGHT -> "Some light here does not go through the ramp." + waysToDarken();
      case DARK_SURFACE ->
          "The ramp multiplies the colours of the surface and the light, and they hold too little"
              + " of this one.";
      case TONE_MAP ->
          "The tone map cannot show so pure and bright a colour. Pick a darker one, or set Tone map"
              + " to None under Scene › Display.";
    };
  }

  /** Names only settings that are not at their limit already. */
  private String waysToDarken() {
    List<String> ways = new ArrayList<>();
    for (NumberParam share : controls.share) {
      if (value(share) < share.max()) {
        ways.add("more " + Labels.of(share.name()));
      }
    }
    for (NumberParam other : controls.otherLight) {
      if (value(other) > 0) {
        ways.add("less " + Labels.of(other.name()));
      }
    }
    if (look.get(Look.DISPLAY).get(Display.AMBIENT) > 0) {
      ways.add("less Ambient (under Scene › Display)");
    }
    return ways.isEmpty() ? "" : " Try " + String.join(", ", ways) + ".";
  }

  private double value(NumberParam param) {
    return (Double) technique.child(param).read(look);
  }
}
