package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.technique.Planet;
import halflight.look.technique.Skin;
import halflight.studio.state.edit.RampResponse.Limit;
import org.junit.jupiter.api.Test;

class PaintAdviceTest {
  private static final String START = "Some light here does not go through the ramp.";

  @Test
  void itNamesSettingsOfThePaintedTechniqueThatCanStillMove() {
    assertEquals(
        START + " Try more Ramp blend, less Flat strength, less Bounce.", forSkin(Look.DEFAULT));
    Look toon =
        Look.DEFAULT
            .with("skin.rampBlend", 1.0)
            .with("skin.flatStrength", 0.0)
            .with("skin.bounce", 0.0);
    assertEquals(START, forSkin(toon));
    Look earth = Look.DEFAULT.with("planet.softness", 1.0).with("display.ambient", 0.1);
    assertEquals(
        START + " Try less Clouds, less Ambient (under Scene › Display).",
        forPlanet(earth).outOfReach(Limit.OTHER_LIGHT));
  }

  @Test
  void rampThatIsTurnedOffIsToldFromAShadow() {
    assertEquals(
        "The ramp has no effect while Softness is 0.", forPlanet(Look.DEFAULT).withoutEffect());
    assertTrue(
        forPlanet(Look.DEFAULT.with("planet.softness", 1.0)).withoutEffect().contains("shadow"));
  }

  private static String forSkin(Look look) {
    return new PaintAdvice(look, Address.of("skin"), Skin.RAMP).outOfReach(Limit.OTHER_LIGHT);
  }

  private static PaintAdvice forPlanet(Look look) {
    return new PaintAdvice(look, Address.of("planet"), Planet.TWILIGHT);
  }
}
