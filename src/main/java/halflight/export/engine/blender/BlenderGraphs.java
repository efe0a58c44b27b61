package halflight.export.engine.blender;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.nodes.Inliner;
import halflight.export.nodes.NodeGroups;
import halflight.export.nodes.Symbolic;
import halflight.export.shader.MaterialInputs;
import halflight.export.shader.PassShader;
import halflight.export.text.Literals;
import halflight.export.text.TemplateFields;
import halflight.look.Backdrop;
import halflight.look.Display;
import halflight.look.Look;
import halflight.look.param.Values;
import java.util.List;
import java.util.Map;

/** Compiles the entry points in {@code exports/blender} to node groups. */
final class BlenderGraphs {
  /** The stages of inputs: known for a pixel, known for each lamp, and summed over the lamps. */
  private static final int SURFACE = 0;

  private static final int LAMP = 1;
  private static final int SUMS = 2;

  private BlenderGraphs() {}

  /** The group "Surface", and for each renderer, one for a lamp and one for the closures. */
  static Map<String, Object> material(
      ExportSubject subject, EngineMaterial material, TemplateFields fields) {
    Inliner glsl =
        new Inliner(
            source(subject, "library")
                + source(subject, "nodes")
                + source(subject, "lamp")
                + subject.fill("blender/pixel.glsl", fields)
                + subject.fill("blender/closures.glsl", fields)
                + MaterialInputs.glsl(subject, material, PassShader.MEMBERS)
                + includes(subject, "microfacet"));
    glsl.define("TUNING", glsl.inputs("Tuning", SURFACE));
    glsl.define("BODY_MAP", glsl.inputs("BodyMap", SURFACE));
    glsl.define("SCENE", glsl.inputs("Scene", SURFACE));
    Symbolic shading = glsl.call("thisShading");
    Symbolic lamp = glsl.inputs("Arrival", LAMP);
    Symbolic probe = glsl.inputs("Probe", LAMP);
    Symbolic sums = glsl.inputs("Sums", SUMS);
    NodeGroups groups = new NodeGroups(glsl);
    for (String renderer : List.of("EEVEE", "Cycles")) {
      Symbolic isCycles = glsl.flag(renderer.equals("Cycles"));
      groups.add(renderer + " lamp", glsl.call("litBy", shading, lamp, probe, isCycles));
      groups.add(renderer + " closures", glsl.call("closuresOf", shading, sums, isCycles));
    }
    return groups.finish("Surface", glsl.call("thisVertex"));
  }

  /** The groups that all materials share: the library's functions, "Arrival" and "World". */
  static Map<String, Object> shared(ExportSubject subject) {
    Inliner glsl =
        new Inliner(
            source(subject, "nodes")
                + source(subject, "lamp")
                + includes(subject, "microfacet", "terrain", "simplex"));
    NodeGroups groups = new NodeGroups(glsl);
    Map<String, Object> all =
        groups.finish("Arrival", glsl.call("arrivalOf", glsl.inputs("Lamp", SURFACE)));
    for (String name : new Inliner(source(subject, "library")).functionNames()) {
      all.put(name, groups.function(name));
    }
    all.putAll(world(subject));
    return all;
  }

  private static Map<String, Object> world(ExportSubject subject) {
    Values display = subject.look().get(Look.DISPLAY);
    BlenderScene.Sun sun = BlenderScene.sun(subject.look());
    TemplateFields fields =
        new TemplateFields()
            .put("toSun", Literals.numbers(sun.toward().x(), sun.toward().y(), sun.toward().z()))
            .put("sunColor", Literals.numbers(sun.color().x(), sun.color().y(), sun.color().z()))
            .put("sunRadius", sun.radius())
            .put("ambient", display.get(Display.AMBIENT))
            .put("exposure", display.get(Display.EXPOSURE))
            .put("isNeutral", display.is(Display.TONE_MAP, "neutral"))
            .put("isPlain", !subject.look().get(Look.BACKDROP).is(Backdrop.TYPE, "environment"));
    Inliner glsl =
        new Inliner(
            source(subject, "library")
                + source(subject, "nodes")
                + subject.fill("blender/world.glsl", fields)
                + PassShader.surroundings(subject));
    return new NodeGroups(glsl).finish("World", glsl.call("worldOf", glsl.inputs("View", SURFACE)));
  }

  private static String includes(ExportSubject subject, String... libraries) {
    StringBuilder text = new StringBuilder();
    for (String name : libraries) {
      text.append("#include \"lib/").append(name).append(".glsl\"\n");
    }
    return PassShader.resolved(subject, text.toString());
  }

  private static String source(ExportSubject subject, String name) {
    return subject.source("exports/blender/" + name + ".glsl");
  }
}
