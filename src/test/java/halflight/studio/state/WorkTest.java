package halflight.studio.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.technique.Plain;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Rigs;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorkTest {
  private static final Work PRESET =
      Work.of("", Look.DEFAULT.with("plain.bump", 2.0).with("maps.color", "earth-color"), Map.of());
  private static final Address TOP = Address.material("Top").child("maps").child("color");
  private static final Address BODY = Address.material("Body").child("maps").child("color");

  @Test
  void imageOfTheSameNameChangesOnlyItsOwnSlot() {
    Asset left = image("left/albedo.png", "left");
    Asset right = image("right/albedo.png", "right");
    Work work = PRESET.withImage(TOP, left, "", false).withImage(BODY, right, "g", true);
    assertEquals(Map.of("albedo.png", left, "2/albedo.png", right), work.assets());
    assertEquals(
        Map.of("file", "2/albedo.png", "channel", "g", "invert", true), BODY.read(work.look()));

    Asset newer = image("albedo.png", "newer");
    assertEquals(
        Map.of("albedo.png", newer, "2/albedo.png", right),
        work.withImage(TOP, newer, "", false).assets());
    assertEquals(Map.of("albedo.png", left), work.withImage(BODY, left, "", false).assets());
  }

  @Test
  void resetGoesBackToThePresetButNotToAnotherModelsMaps() {
    Address bump = Address.of("plain.bump");
    assertFalse(PRESET.isChanged(bump, Plain.BUMP));
    Work edited = PRESET.with(bump.set(PRESET.look().withModel("me.glb"), 1.0));
    assertEquals(2.0, edited.reset(bump, Plain.BUMP).value());
    assertFalse(edited.isChanged(Address.of("maps.color"), Maps.COLOR));
  }

  @Test
  void eachLightResetsToItsOwnValuesWhateverIsAddedOrRemoved() {
    Work work =
        Work.of(
            "",
            Look.DEFAULT.with("lights", List.of(Map.of("azimuth", 10.0), Map.of("azimuth", 20.0))),
            Map.of());
    work = work.with(work.look().with("lights.1.azimuth", 99.0));
    work = work.withLights(Rigs.remove(work.look(), 0));
    assertEquals(20.0, work.reset(Address.of("lights.0.azimuth"), Light.AZIMUTH).value());

    work = work.withLights(Rigs.add(work.look()));
    assertFalse(work.isChanged(Address.of("lights.1.azimuth"), Light.AZIMUTH));
    assertEquals(20.0, work.reset(Address.of("lights.0.azimuth"), Light.AZIMUTH).value());
  }

  @Test
  void differencesBeginWithWhatTellsItFromItsSibling() {
    Work older =
        PRESET
            .with(PRESET.look().with("skin.melanin", 0.77))
            .withImage(TOP, image("a.png", "a"), "", false);
    Work newer =
        older.with(
            older
                .look()
                .with("camera.fov", 50.0)
                .with("backdrop.stars", 0.5)
                .with("alien.ior", 2.0));
    assertEquals(
        List.of("Backdrop: Stars 0.5", "Camera", "Melanin 0.77", "Top: Colour a.png"),
        Difference.in(newer, older).stream().map(Difference::text).toList());
  }

  static Asset image(String path, String hash) {
    return Asset.of(List.of(new FileRef(path, 1, hash)));
  }
}
