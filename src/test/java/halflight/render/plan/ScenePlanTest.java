package halflight.render.plan;

import static halflight.render.plan.Scenes.BLENDED;
import static halflight.render.plan.Scenes.CUT_OUT;
import static halflight.render.plan.Scenes.OPAQUE;
import static halflight.render.plan.Scenes.instance;
import static halflight.render.plan.Scenes.look;
import static halflight.render.plan.Scenes.part;
import static halflight.render.plan.Scenes.plan;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import java.util.List;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

final class ScenePlanTest {
  private static final Look MIXED =
      look(
          """
          {'parts': {'Globe': {'technique': 'planet'},
                     'Fin': {'technique': 'alien', 'alien': {'threshold': 0.5}}}}""");

  @Test
  void drawsAreSortedIntoQueuesInTheScenesOrder() {
    ScenePlan plan =
        plan(
            MIXED,
            instance(
                true,
                part(MIXED, "Hair", BLENDED),
                part(MIXED, "Globe", OPAQUE, "clouds"),
                part(MIXED, "Fin", CUT_OUT),
                part(MIXED, "Leaf", CUT_OUT)),
            instance(false, part(MIXED, "Grass", OPAQUE)));

    assertEquals("Hair Leaf", parts(plan, RenderQueue.CUT_OUT));
    assertEquals("Globe Leaf Grass", parts(plan, RenderQueue.OPAQUE));
    assertEquals("Fin", parts(plan, RenderQueue.FAR_SIDE));
    assertEquals("Fin", parts(plan, RenderQueue.NEAR_SIDE));
    assertEquals("Hair", parts(plan, RenderQueue.ALPHA_BLENDED));
    assertEquals("Hair Globe Fin Leaf Grass", parts(plan, RenderQueue.SURFACE));
    assertEquals("Hair Globe Fin Leaf", parts(plan, RenderQueue.SHADOW_CASTER));
    assertEquals(
        List.of("clouds.frag", "shell.frag"),
        plan.queue(RenderQueue.OVERLAY).stream().map(draw -> draw.pass().fragment()).toList());
    plan.draws.forEach(draw -> assertSame(draw, plan.draws.get(draw.index())));
  }

  @Test
  void theSurfacesAlphaModeChoosesTheQueue() {
    Look look =
        look(
            """
        {'surface': {'alpha': 'opaque'}, 'parts': {'Card': {'surface': {'alpha': 'cutout'}},
         'Glass': {'surface': {'alpha': 'blend'}}, 'Hair': {'surface': {'alpha': 'file'}}}}""");
    ScenePlan plan =
        plan(
            look,
            instance(
                true,
                part(look, "Card", OPAQUE),
                part(look, "Glass", OPAQUE),
                part(look, "Hair", BLENDED),
                part(look, "Solid", BLENDED)));

    assertEquals("Card Solid", parts(plan, RenderQueue.OPAQUE));
    assertEquals("Card Glass Hair", parts(plan, RenderQueue.CUT_OUT));
    assertEquals("Glass Hair", parts(plan, RenderQueue.ALPHA_BLENDED));
  }

  @Test
  void shadowsAreRedrawnForAnotherCutoffOrAnotherPart() {
    Look look = Look.DEFAULT;
    Look finer = look.with("surface.cutoff", 0.2);
    List<Object> casters = plan(look, instance(true, part(look, "A", CUT_OUT))).casters;

    assertEquals(casters, plan(look, instance(true, part(look, "A", CUT_OUT))).casters);
    assertNotEquals(casters, plan(finer, instance(true, part(finer, "A", CUT_OUT))).casters);
    assertNotEquals(casters, plan(look, instance(true, part(look, "B", CUT_OUT))).casters);
  }

  @Test
  void sceneryStandsUnderTheTurnedModelAndStaysStillWhileItSpins() {
    Look look = look("{'placement': {'rotation': [180, 0, 0], 'spin': 90}}");
    ScenePlan plan =
        plan(
            look,
            instance(true, part(look, "Model", OPAQUE)),
            instance(true, part(look, "Plinth", OPAQUE)));

    plan.setTime(1);

    assertEquals(-0.75, plan.floorHeight, 1e-6);
    assertEquals(-1, plan.draws.get(0).part().transform.m02(), 1e-6);
    assertEquals(
        new Matrix4f().translation(0, plan.floorHeight, 0), plan.draws.get(1).part().transform);
    assertTrue(plan.radius > 1.5, "it holds the scenery");
  }

  @Test
  void itMovesWithALightTheWindASpinOrATechnique() {
    String still = "{'technique': 'plain', 'lights': [{'orbit': 0}], %s}";
    assertFalse(plan(look(still.formatted("'wind': {'strength': 0}"))).moves());
    assertTrue(plan(look(still.formatted("'wind': {'strength': 1}"))).moves());
    assertTrue(plan(look(still.formatted("'placement': {'spin': 1}"))).moves());
    assertTrue(plan(look("{'technique': 'plain', 'lights': [{'orbit': 1}]}")).moves());
    assertTrue(
        plan(look("{'technique': 'planet', 'lights': [], 'planet': {'cloudDrift': 1}}")).moves());
  }

  @Test
  void aLayerOfAnotherTechniqueShowsTheWhole() {
    assertEquals(
        "glint", plan(look("{'technique': 'planet', 'display': {'layer': 'glint'}}")).layer);
    assertEquals("final", plan(look("{'technique': 'skin', 'display': {'layer': 'glint'}}")).layer);
  }

  private static String parts(ScenePlan plan, RenderQueue queue) {
    return String.join(
        " ", plan.queue(queue).stream().map(draw -> draw.part().shaded.part().name()).toList());
  }
}
