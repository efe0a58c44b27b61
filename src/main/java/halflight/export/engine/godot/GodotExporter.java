package halflight.export.engine.godot;

import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.shader.Linker;
import halflight.export.shader.MaterialBinding;
import halflight.export.shader.PassShader;
import halflight.export.shader.SharedShaders;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.json.Json;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.Rings;
import halflight.look.technique.Pass;
import halflight.look.technique.Plain;
import halflight.look.technique.Translucent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Shaders and materials for Godot 4, a scene that puts them on the mesh, and a demo. */
public final class GodotExporter implements Exporter {
  /** How far the wind may move a mesh, as a share of half its diagonal. */
  private static final double WIND_MARGIN = 0.25;

  /**
   * The draw calls that one material may need, in order. Godot does not sort a mesh's triangles.
   */
  private enum Role {
    /** A depth prepass, for see-through skin. */
    DEPTH(".depth"),
    /** The back faces of an alpha-blended part. */
    BACK(".back"),
    SHADED("");

    final String suffix;

    Role(String suffix) {
      this.suffix = suffix;
    }

    boolean isNeededBy(EngineMaterial material) {
      Pass.Mode mode = material.pass().mode();
      return switch (this) {
        case DEPTH -> mode == Pass.Mode.FAR_SIDE || mode == Pass.Mode.NEAR_SIDE;
        case BACK -> material.isAlphaBlended() && material.isTwoSided();
        case SHADED -> true;
      };
    }
  }

  /** One link of a part's chain of {@code next_pass}. */
  private record Link(String file, EngineMaterial material, String shader, int priority) {}

  @Override
  public String name() {
    return "Godot";
  }

  @Override
  public List<ExportFile> files(ExportSubject subject) {
    List<ExportFile> files = subject.commonFiles(name(), "godot", subject.fields());
    Map<String, ExportFile.Image> replaced = cutOutMaps(subject);
    files.removeIf(file -> replaced.containsKey(file.path()));
    files.addAll(importSettings(subject, files));
    files.addAll(replaced.values());
    Map<Role, SharedShaders> shaders = new EnumMap<>(Role.class);
    for (Role role : Role.values()) {
      List<EngineMaterial> materials =
          subject.materials().stream().filter(role::isNeededBy).toList();
      SharedShaders made =
          new SharedShaders(
              materials, role.suffix + ".gdshader", each -> shader(subject, each, role));
      shaders.put(role, made);
      files.addAll(made.files());
    }
    for (EngineMaterial surface : subject.surfaces()) {
      files.addAll(materials(subject, chain(subject.passesOf(surface), shaders), replaced));
    }
    files.add(subject.file("model.tscn", "godot/model.tscn", scene(subject)));
    files.add(subject.file("halflight.gd", "godot/halflight.gd", new TemplateFields()));
    files.addAll(GodotDemo.files(subject));
    return files;
  }

  /** Only those of leaves, since they are large. By the path of the image that each replaces. */
  private static Map<String, ExportFile.Image> cutOutMaps(ExportSubject subject) {
    Map<String, ExportFile.Image> replaced = new LinkedHashMap<>();
    subject.surfaces().stream()
        .filter(each -> hasHardAlpha(each) && each.shading().technique() instanceof Translucent)
        .flatMap(surface -> surface.maps().stream())
        .filter(map -> map.slot() == Maps.COLOR)
        .forEach(
            map -> replaced.computeIfAbsent(map.image().path(), path -> CutOutMap.of(map.image())));
    return replaced;
  }

  private static TemplateFields scene(ExportSubject subject) {
    Map<String, Object> morphs = Json.object(subject.look().values().json(Look.MORPHS), "morphs");
    boolean hasOverlays = subject.materials().stream().anyMatch(EngineMaterial::isDisplaced);
    return subject
        .fields()
        .put("parts", subject.surfaces(), EngineMaterial::fields)
        .put("bindings", MaterialBinding.of(subject), MaterialBinding::fields)
        .put("hidden", subject.hiddenMaterials(), GodotExporter::key)
        .put(
            "morphs",
            List.copyOf(morphs.entrySet()),
            each -> key(each.getKey()).put("weight", Json.number(each.getValue(), "morphs")))
        .put("margin", hasOverlays ? Rings.REACH - 1 : WIND_MARGIN);
  }

  private static TemplateFields key(String name) {
    return new TemplateFields().put("key", SafeText.quoted(name));
  }

  /**
   * By default Godot would compress UVs and the map of bakes, and import images without mipmaps.
   */
  private static List<ExportFile> importSettings(ExportSubject subject, List<ExportFile> files) {
    List<ExportFile> settings = new ArrayList<>();
    for (ExportFile file : files) {
      if (!(file instanceof ExportFile.Text)) {
        String kind = file instanceof ExportFile.BakedMesh ? "mesh" : "image";
        settings.add(
            new ExportFile.Text(
                file.path() + ".import", subject.source("exports/godot/" + kind + ".import")));
      }
    }
    return settings;
  }

  /**
   * The surface is first in the chain, so the inspector shows it first. Render priority sets the
   * drawing order.
   */
  private static List<Link> chain(List<EngineMaterial> passes, Map<Role, SharedShaders> shaders) {
    List<Link> chain = new ArrayList<>();
    for (EngineMaterial pass : passes) {
      shaders.forEach(
          (role, made) -> {
            if (role.isNeededBy(pass)) {
              Link link =
                  new Link(
                      pass.id() + role.suffix + ".tres", pass, made.of(pass).path(), chain.size());
              chain.add(pass.isSurface() && role == Role.SHADED ? 0 : chain.size(), link);
            }
          });
    }
    return chain;
  }

  private static List<ExportFile> materials(
      ExportSubject subject, List<Link> chain, Map<String, ExportFile.Image> replaced) {
    List<ExportFile> files = new ArrayList<>();
    for (int i = 0; i < chain.size(); i++) {
      Link link = chain.get(i);
      TemplateFields fields =
          fields(subject, link.material)
              .put(
                  "maps",
                  link.material.maps(),
                  map ->
                      map.fields()
                          .put(
                              "path",
                              replaced.getOrDefault(map.image().path(), map.image()).path()))
              .put("shader", link.shader)
              // Alpha to coverage is drawn among the blended, and must come before them.
              .put("priority", hasHardAlpha(link.material) ? -1 : link.priority)
              .put(
                  "next",
                  chain.subList(i + 1, Math.min(i + 2, chain.size())),
                  next -> new TemplateFields().put("file", next.file));
      files.add(subject.file("materials/" + link.file, "godot/material.tres", fields));
    }
    return files;
  }

  private static String shader(ExportSubject subject, EngineMaterial material, Role role) {
    boolean isFar = material.pass().mode() == Pass.Mode.FAR_SIDE || role == Role.BACK;
    boolean hasBothSides = material.isTwoSided() && !material.isAlphaBlended();
    TemplateFields fields =
        fields(subject, material)
            .put("isDepth", role == Role.DEPTH)
            .put("hasHardAlpha", hasHardAlpha(material))
            .put("drawsBacks", isFar || hasBothSides)
            .put(
                "hasMetal",
                material.shading().technique() instanceof Plain || material.model().isMasked())
            .put("culling", isFar ? "cull_front" : hasBothSides ? "cull_disabled" : "cull_back");
    String glsl =
        PassShader.glsl(subject, material, "godot/pixel.glsl")
            + subject.fill("godot/host.glsl", fields);
    Linker linker = new Linker(Gdshader.from(glsl), List.of());
    linker.client("hl_passLight( hl_passEnd( hl_godotLamp(");
    fields.put("carried", CarriedValues.of(linker.library()), varying -> varying);
    for (String piece : List.of("encoding", "declarations", "vertex", "begin", "light")) {
      fields.put(piece, subject.fill("godot/" + piece + ".gdshader", fields));
    }
    String stages = role == Role.DEPTH ? "godot/depth.gdshader" : "godot/shaded.gdshader";
    fields.put("stages", linker.client(subject.fill(stages, fields)));
    return subject.fill("godot/material.gdshader", fields.put("library", linker.library()));
  }

  /** Whether it is a solid that its alpha cuts out, and does not blend. */
  private static boolean hasHardAlpha(EngineMaterial material) {
    return material.pass().mode() == Pass.Mode.SOLID
        && material.part().material().alphaCutoff() > 0
        && !material.isAlphaBlended();
  }

  private static TemplateFields fields(ExportSubject subject, EngineMaterial material) {
    return material.fields().put("lightSize", GodotDemo.widestLight(subject.look()));
  }
}
