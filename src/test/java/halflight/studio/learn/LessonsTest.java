package halflight.studio.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.studio.learn.Lesson.Setting;
import halflight.studio.learn.Lesson.Step;
import halflight.studio.state.edit.Address;
import halflight.studio.state.edit.Incidence;
import java.util.List;
import org.junit.jupiter.api.Test;

class LessonsTest {
  @Test
  void everySettingIsADeclaredParameterWithValuesInRange() {
    for (Lesson lesson : Lessons.ALL) {
      Group params = (Group) Look.PARAMS.member(lesson.technique(), "");
      for (Step step : lesson.steps()) {
        for (Setting setting : step.settings()) {
          Param param = params.member(setting.name(), lesson.technique());
          assertEquals(setting.off(), param.check(setting.off(), setting.name()));
          assertEquals(setting.on(), param.check(setting.on(), setting.name()));
        }
      }
    }
  }

  @Test
  void everyStepChangesSomethingEvenIfTheUserHasItSwitchedOff() {
    for (Lesson lesson : Lessons.ALL) {
      Look bare = lesson.show(Look.DEFAULT, 0);
      for (int step = 1; step < lesson.steps().size(); step++) {
        assertNotEquals(lesson.show(bare, step - 1).json(), lesson.show(bare, step).json());
      }
    }
  }

  @Test
  void tricksComeOnWithTheUsersOwnValuesInEveryPart() {
    Look mine = Look.DEFAULT.with("skin.rampBlend", 0.4).with("parts.Ears.skin.rampBlend", 0.9);
    Address ears = Address.material("Ears").child("skin").child("rampBlend");
    assertEquals(0.0, ears.read(Lessons.of("skin").show(mine, 0)));
    assertEquals(0.9, ears.read(Lessons.of("skin").show(mine, 1)));
    assertEquals(0.4, Address.of("skin.rampBlend").read(Lessons.of("skin").show(mine, 1)));
  }

  @Test
  void backLightIsAddedOnlyIfThereIsNone() {
    Look lit = Lessons.of("translucent").show(Look.DEFAULT, 1);
    assertTrue(Incidence.phase(lit, 1, 0) > 140);
    assertEquals(2, Lessons.of("translucent").show(lit, 1).lights().size());
  }

  @Test
  void lambertKeepsTheSceneAndDropsTheTricks() {
    Look lambert = Lambert.of(Look.DEFAULT.with("parts.Eyes.technique", "plain"));
    for (String section : List.of("model", "camera", "lights", "backdrop")) {
      assertEquals(Look.DEFAULT.json().get(section), lambert.json().get(section));
    }
    assertEquals("diffuse", Address.LAYER.read(lambert));
    assertEquals(0.0, Address.of("skin.rampBlend").read(lambert));
    assertEquals(0.0, Address.material("Eyes").child("plain").child("metallic").read(lambert));
  }
}
