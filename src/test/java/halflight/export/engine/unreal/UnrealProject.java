package halflight.export.engine.unreal;

import com.google.gson.Gson;
import halflight.export.EngineDraw;
import halflight.export.EngineDraw.Alpha;
import halflight.export.EngineDraw.Sampler;
import halflight.export.EngineMaterial;
import halflight.export.Subjects;
import halflight.export.shader.HlslScene;
import halflight.export.shader.MaterialInputs;
import halflight.export.text.Literals;
import halflight.export.text.TemplateFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads an export as Unreal would: each node's body becomes a function of its pins alone. */
public final class UnrealProject {
  private record Parameter(String name, double[] value) {}

  private record Texture(String name, String path, boolean srgb, List<String> wrap) {}

  private record Pins(
      String include,
      String blend,
      boolean twoSided,
      List<String> colorPins,
      List<String> offsetPins,
      List<Parameter> parameters,
      List<Texture> textures) {}

  private final HlslScene scene;
  private final Map<String, String> files;

  public UnrealProject(HlslScene scene) {
    this.scene = scene;
    files = Subjects.texts(new UnrealExporter().files(scene.subject()));
  }

  /**
   * Over time, a dithered mask averages to its faces blended, the back ones first. For the many
   * layers of a cut-out, samples stand in for time.
   */
  public List<EngineDraw> draws() {
    List<EngineDraw> draws = new ArrayList<>();
    for (EngineMaterial material : MaterialInputs.materials(scene.subject())) {
      String node = "Nodes/" + material.id();
      Pins pins = new Gson().fromJson(files.get(node + ".pins.json"), Pins.class);
      Alpha alpha = alpha(pins.blend, material.part().material().alphaCutoff() > 0);
      boolean isOverlay = pins.blend.equals("BLEND_ALPHA_COMPOSITE");
      boolean isAveraged = alpha == Alpha.BLENDS && !isOverlay;
      String hlsl =
          scene.standIns(
              "unreal.hlsl",
              fields(node, pins)
                  .put("isPosed", material.mesh().isPosed())
                  .put("isAveraged", isAveraged)
                  .put("isSampled", alpha == Alpha.COVERS));
      List<Sampler> samplers = pins.textures.stream().map(UnrealProject::sampler).toList();
      List<String> sides = isAveraged ? List.of("Front", "Back") : List.of("Off");
      for (String cull : pins.twoSided ? sides : List.of("Back")) {
        int queue = alpha == Alpha.BLENDS ? 1 + draws.size() : 0;
        draws.add(
            new EngineDraw(
                material.part(),
                hlsl,
                "Vertex",
                "Pixel",
                cull,
                alpha,
                !isOverlay,
                queue,
                samplers));
      }
    }
    return draws;
  }

  private static Alpha alpha(String blend, boolean isCutOut) {
    if (blend.equals("BLEND_OPAQUE")) {
      return Alpha.IGNORED;
    }
    return blend.equals("BLEND_MASKED") && isCutOut ? Alpha.COVERS : Alpha.BLENDS;
  }

  private TemplateFields fields(String node, Pins pins) {
    return new TemplateFields()
        .put(
            "include",
            files.get(pins.include.replace("/Project/", "Shaders/")).replace("#pragma once", ""))
        .put("color", files.get(node + ".color.hlsl"))
        .put("offset", files.get(node + ".offset.hlsl"))
        .put("textures", pins.textures, texture -> new TemplateFields().put("name", texture.name))
        .put("colorPins", pins(pins.colorPins, pins), each -> each)
        .put("offsetPins", pins(pins.offsetPins, pins), each -> each);
  }

  private static List<TemplateFields> pins(List<String> fromMesh, Pins pins) {
    Stream<TemplateFields> mesh =
        fromMesh.stream().map(name -> pin(typeOf(name), name, "mesh." + name));
    Stream<TemplateFields> parameters = pins.parameters.stream().map(UnrealProject::pin);
    Stream<TemplateFields> textures =
        pins.textures.stream()
            .flatMap(
                each ->
                    Stream.of(
                        pin("Texture2D", each.name, "Bound_" + each.name),
                        pin("SamplerState", each.name + "Sampler", "SharedSampler")));
    return Stream.of(mesh, parameters, textures).flatMap(each -> each).toList();
  }

  private static String typeOf(String meshPin) {
    boolean isScalar = List.of("Facing", "Seconds", "MeshAlpha", "Lit").contains(meshPin);
    if (meshPin.startsWith("FromVertex")) {
      return "float4";
    }
    return isScalar ? "float" : meshPin.startsWith("UV") ? "float2" : "float3";
  }

  private static TemplateFields pin(Parameter parameter) {
    String type = parameter.value.length == 1 ? "float" : "float3";
    return pin(type, parameter.name, type + "(" + Literals.numbers(parameter.value) + ")");
  }

  private static TemplateFields pin(String type, String name, String value) {
    return new TemplateFields().put("type", type).put("name", name).put("value", value);
  }

  private static Sampler sampler(Texture texture) {
    return new Sampler(
        "Bound_" + texture.name,
        texture.path,
        texture.srgb,
        texture.wrap.get(0),
        texture.wrap.get(1));
  }
}
