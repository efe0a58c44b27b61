package halflight.render.plan;

import static halflight.render.plan.Scenes.CUT_OUT;
import static halflight.render.plan.Scenes.OPAQUE;
import static halflight.render.plan.Scenes.instance;
import static halflight.render.plan.Scenes.look;
import static halflight.render.plan.Scenes.part;
import static halflight.render.plan.Scenes.plan;
import static halflight.render.plan.Scenes.programs;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.technique.Technique;
import halflight.look.technique.Techniques;
import halflight.shading.ShaderFile;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Which draws share a program, and which texture units it has. */
final class ProgramKeyTest {
  @Test
  void noNumberOfATechniqueCompilesAnything() {
    for (Technique technique : Techniques.ALL) {
      String name = technique.params().name();
      Look look = Look.DEFAULT.with("technique", name);
      for (Param param : technique.params().members()) {
        if (param instanceof NumberParam number) {
          String path = name + "." + param.name();
          assertEquals(
              Set.copyOf(programs(plan(look.with(path, number.min())))),
              Set.copyOf(programs(plan(look.with(path, number.max())))),
              path);
        }
      }
    }
  }

  @Test
  void partsShareAProgramOnlyWhereTheirMapsAndMaterialsAreOfAKind() {
    Look look = Look.DEFAULT;
    ScenePlan plan =
        plan(
            look,
            instance(
                true,
                part(look, "A", OPAQUE, "color", "normal"),
                part(look, "B", OPAQUE, "normal", "color"),
                part(look, "C", OPAQUE, "color"),
                part(look, "D", CUT_OUT, "color")));
    List<ProgramKey> forward = programs(plan);
    List<ProgramKey> depth =
        plan.draws.stream()
            .map(draw -> ProgramKey.depth(draw.pass(), draw.part().variant))
            .toList();

    assertEquals(List.of(0, 0, 2, 3), forward.stream().map(forward::indexOf).toList());
    assertEquals(List.of(0, 0, 0, 3), depth.stream().map(depth::indexOf).toList());
  }

  @Test
  void shadowsChangeTheGroundsProgramButNoOverlays() {
    List<ProgramKey> with = programs(ringedPlanet("{}"));
    List<ProgramKey> without = programs(ringedPlanet("{'shadow': false}"));

    assertNotEquals(with.get(0), without.get(0));
    assertEquals(with.subList(1, 4), without.subList(1, 4));
  }

  private static ScenePlan ringedPlanet(String light) {
    Look look = look("{'technique': 'planet', 'lights': [" + light + "]}");
    return plan(look, instance(true, part(look, "Only", OPAQUE, "clouds", "rings")));
  }

  @Test
  void aProgramHasUnitsOnlyForItsOwnTextures() {
    Look look = Look.DEFAULT.with("technique", "skin");
    ScenePlan plan = plan(look, instance(true, part(look, "A", OPAQUE, "occlusion")));

    assertEquals(
        List.of("uOcclusionMap", "uRampStrip", "uShadowDepths"), units(programs(plan).get(0)));
    assertEquals(
        List.of("uPicture"), units(ProgramKey.screen("blur.frag", LightMasks.NONE, false)));
  }

  @Test
  void everyMapFitsAtOnceInEveryTechnique() {
    for (Technique technique : Techniques.ALL) {
      for (ProgramKey key : Scenes.allPrograms(technique)) {
        List<String> units = units(key);
        List<String> unread =
            technique.isEquirectangular()
                ? List.of("thinness", "metallic", "mask")
                : List.of("clouds", "night", "rings");
        for (String slot : Maps.PARAMS.members().stream().map(Param::name).toList()) {
          assertEquals(
              !unread.contains(slot), units.contains(ShaderVariant.mapSampler(slot)), slot);
        }
      }
    }
  }

  @Test
  void aSeventeenthSamplerIsRefusedByName() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 16; i++) {
      text.append("uniform sampler2D u" + i + ";\n");
    }
    String sixteen = text.toString();

    assertEquals(16, TextureUnits.assign(sixteen, sixteen).size());
    Exception refusal =
        assertThrows(
            IllegalStateException.class,
            () -> TextureUnits.assign(sixteen, "uniform sampler2DArray uMore;"));
    assertTrue(refusal.toString().contains("uMore"));
  }

  private static List<String> units(ProgramKey key) {
    return TextureUnits.assign(
        key.vertexText(ShaderFile::read).text(), key.fragmentText(ShaderFile::read).text());
  }
}
