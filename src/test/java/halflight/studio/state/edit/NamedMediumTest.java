package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import org.junit.jupiter.api.Test;

class NamedMediumTest {
  private static final Look LEAVES = Look.DEFAULT.with("technique", "translucent");

  @Test
  void aChosenMediumIsKnownByItsNameUntilItIsChanged() {
    assertEquals(NamedMedium.NONE, nameIn(LEAVES, ""));
    for (NamedMedium medium : NamedMedium.ALL) {
      Look chosen = NamedMedium.choose(LEAVES, "", medium.name());
      assertEquals(medium.name(), nameIn(chosen, ""));
      assertEquals(0.0, Address.of("translucent.scale").read(chosen));
      assertEquals(NamedMedium.CUSTOM, nameIn(chosen.with("translucent.freePathMm.0", 9.0), ""));
      assertEquals(NamedMedium.NONE, nameIn(NamedMedium.choose(chosen, "", NamedMedium.NONE), ""));
    }
  }

  @Test
  void aPartTakesItsOwn() {
    Look look = NamedMedium.choose(NamedMedium.choose(LEAVES, "", "wax"), "Eyes", "jade");
    assertEquals("wax", nameIn(look, ""));
    assertEquals("jade", nameIn(look, "Eyes"));
  }

  @Test
  void aStatueIsOfferedASizeAtWhichNoMoreIsOffered() {
    Look statue = LEAVES.with("placement.heightMm", 20_000.0);
    assertEquals(0, NamedMedium.suitableHeight(statue, ""));
    for (NamedMedium medium : NamedMedium.ALL) {
      Look chosen = NamedMedium.choose(statue, "", medium.name());
      double height = NamedMedium.suitableHeight(chosen, "");
      assertTrue(height >= 50 && height <= 600, medium + ": " + height);
      assertEquals(0, NamedMedium.suitableHeight(chosen.with("placement.heightMm", height), ""));
    }
  }

  private static String nameIn(Look look, String part) {
    return NamedMedium.nameOf(Address.shading(look, part).values());
  }
}
