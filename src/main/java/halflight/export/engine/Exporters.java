package halflight.export.engine;

import halflight.export.Exporter;
import halflight.export.engine.blender.BlenderExporter;
import halflight.export.engine.glsl.GlslExporter;
import halflight.export.engine.godot.GodotExporter;
import halflight.export.engine.osl.OslExporter;
import halflight.export.engine.three.ThreeExporter;
import halflight.export.engine.unity.UnityExporter;
import halflight.export.engine.unreal.UnrealExporter;
import java.util.List;

/** The list of exporters. */
public final class Exporters {
  public static final List<Exporter> ALL =
      List.of(
          new ThreeExporter(),
          new GlslExporter(),
          new GodotExporter(),
          new UnityExporter(),
          new UnrealExporter(),
          new BlenderExporter(),
          new OslExporter());

  private Exporters() {}

  public static Exporter named(String name) {
    return ALL.stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
  }
}
