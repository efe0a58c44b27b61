package halflight.export.engine.unreal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.export.EngineDraw;
import halflight.export.Subjects;
import halflight.export.shader.HlslCompiler;
import halflight.export.shader.HlslScene;
import halflight.look.technique.Techniques;
import java.util.List;
import org.junit.jupiter.api.Test;

final class UnrealTest {
  @Test
  void bothNodesOfEveryMaterialCompileFromTheirPinsAlone() {
    List<EngineDraw> draws =
        new UnrealProject(new HlslScene(Subjects.everyPass(true), 0, 1)).draws();

    // One to a technique, and the planet's clouds and air. The alien's far side has none.
    assertEquals(Techniques.ALL.size() + 3, draws.size());
    for (EngineDraw draw : draws) {
      assertEquals("", HlslCompiler.errors(draw.hlsl(), HlslCompiler.VERTEX, draw.vertex()));
      assertEquals("", HlslCompiler.errors(draw.hlsl(), HlslCompiler.FRAGMENT, draw.fragment()));
    }
  }
}
