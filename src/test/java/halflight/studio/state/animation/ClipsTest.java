package halflight.studio.state.animation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Animation;
import halflight.look.Look;
import halflight.shading.reference.Vec3;
import halflight.studio.state.edit.Extent;
import halflight.studio.state.edit.FileSlots;
import halflight.studio.state.edit.Framing;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ClipsTest {
  private static final Extent BODY = Extent.ofOwnPose(new Vec3(0.6, 1.8, 0.3));
  private static final Extent PATH = new Extent(new Vec3(0, 0, 2), new Vec3(1, 2, 5));
  private static final Extent LEAP = new Extent(new Vec3(0, 1, 0), new Vec3(1, 4, 1));
  private static final Clips CLIPS =
      new Clips(
          List.of(
              new ClipInfo("walk", 1.2, PATH, BODY, 4, ""),
              new ClipInfo("run", 0.8, PATH, BODY, 4, ""),
              new ClipInfo("jump", 2, LEAP, LEAP, 0, "2/Jump.fbx")),
          BODY);
  private static final Framing FRAMING = new Framing(0.85);

  private final Look walking = FRAMING.fit(CLIPS.withFirst(Look.DEFAULT), BODY);

  @Test
  void aWalkPlaysInPlaceUnlessTheUserHasLetOneTravel() {
    assertEquals("walk", Clips.CLIP.read(walking));
    assertTrue(isInPlace(walking));
    assertFalse(isInPlace(CLIPS.with(walking.with("animation.inPlace", false), "run")));
    assertFalse(isInPlace(CLIPS.with(Look.DEFAULT, "jump")));
  }

  @Test
  void aViewOfTheWholeFollowsTheClipButACloseUpStays() {
    Look turned = walking.with("camera.azimuth", 140.0);
    Look jumping = CLIPS.with(turned, "jump");
    assertEquals(
        FRAMING.fit(jumping, LEAP).json(), CLIPS.keptInView(turned, jumping, FRAMING).json());

    Look close = walking.with("camera.distance", 1.0);
    jumping = CLIPS.with(close, "jump");
    assertEquals(jumping.json(), CLIPS.keptInView(close, jumping, FRAMING).json());
  }

  @Test
  void aNewerExportKeepsTheUsersChoiceIfItCan() {
    Clips none = new Clips(List.of(), BODY);
    for (String kept : List.of("run", "")) {
      Look look = Clips.CLIP.set(walking, kept);
      assertEquals(kept, Clips.CLIP.read(CLIPS.replacing(CLIPS, look)));
    }
    assertEquals("walk", Clips.CLIP.read(CLIPS.replacing(none, Look.DEFAULT)));
    assertEquals("walk", Clips.CLIP.read(CLIPS.replacing(CLIPS, Clips.CLIP.set(walking, "gone"))));
  }

  @Test
  void eachAddedClipGetsANameOfItsOwn() {
    Look look = ClipFiles.with(walking, CLIPS, "Samba v1.2.fbx", List.of("mixamo.com"));
    assertEquals("Samba v1.2", Clips.CLIP.read(look));
    look = ClipFiles.with(look, CLIPS, "2/Samba v1.2.fbx", List.of("Armature|mixamo.com|Layer0"));
    assertEquals("Samba v1.2 2", Clips.CLIP.read(look));
    look = ClipFiles.with(look, CLIPS, "export.glb", List.of("walk"));
    assertEquals("walk 2", Clips.CLIP.read(look));
    look = ClipFiles.with(look, CLIPS, "pack.glb", List.of("Sit", "Stand"));
    assertEquals("pack: Sit", Clips.CLIP.read(look));

    Look again = ClipFiles.with(look, CLIPS, "2/Samba v1.2.fbx", List.of("mixamo.com"));
    assertEquals(Clips.CLIP.set(look, "Samba v1.2 2").json(), again.json());
  }

  @Test
  void removingAFileEndsOnlyItsOwnClip() {
    Look jumping =
        ClipFiles.with(walking, new Clips(List.of(), BODY), "2/Jump.fbx", List.of("jump"));
    assertEquals(List.of("2/Jump.fbx"), FileSlots.names(jumping));
    assertEquals(walking.json(), ClipFiles.without(jumping, CLIPS, "2/Jump.fbx").json());
    Look running = ClipFiles.without(Clips.CLIP.set(jumping, "run"), CLIPS, "2/Jump.fbx");
    assertEquals("run", Clips.CLIP.read(running));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 0.01, 4, -1, -0.3})
  void theClockFindsEveryPositionAtAnySpeed(double speed) {
    Timeline timeline = new Timeline(2.5, speed);
    for (double position : new double[] {0, 0.01, 1.3, 2.499}) {
      double time = timeline.timeAt(position);
      assertTrue(time >= 0 && time < timeline.period());
      assertEquals(position, timeline.position(time), 1e-9);
    }
    assertEquals(timeline.position(0.3), timeline.position(0.3 + 7 * timeline.period()), 1e-9);
  }

  private static boolean isInPlace(Look look) {
    return look.get(Look.ANIMATION).json(Animation.IN_PLACE).equals(true);
  }
}
