package halflight.export.engine.unity;

import halflight.color.Srgb;
import halflight.export.EngineMaterial;
import halflight.export.ExportFile;
import halflight.export.ExportSubject;
import halflight.export.Exporter;
import halflight.export.TextureInput;
import halflight.export.Uniform;
import halflight.export.shader.Hlsl;
import halflight.export.shader.Linker;
import halflight.export.shader.MaterialBinding;
import halflight.export.shader.PassShader;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.look.Light;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.look.param.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A shader and a material for each pass, for Unity 6's URP, with the import settings they need. */
public final class UnityExporter implements Exporter {
  /** As in Unity's {@code TextureWrapMode}. */
  private static final List<String> WRAP_MODES = List.of("repeat", "clamp", "mirror");

  private static final Group MODEL = new Group("model", "The model as it stands in the scene");

  /** Unity skins a mesh with its scale, so a shader cannot find that from the object's matrix. */
  private static final Param SCALE =
      MODEL.number("scale", 0.01, 100, 1, "The scale of the object that holds the whole model");

  /** A texture that a shader reads, and how Unity must import it. */
  private record Asset(TextureInput input, String guid) {
    TemplateFields fields() {
      return input
          .fields()
          .put("guid", guid)
          .put("wrapModeU", WRAP_MODES.indexOf(input.wrapU()))
          .put("wrapModeV", WRAP_MODES.indexOf(input.wrapV()));
    }
  }

  @Override
  public String name() {
    return "Unity";
  }

  @Override
  public List<ExportFile> files(ExportSubject subject) {
    List<ExportFile> files = subject.commonFiles(name(), "unity", subject.fields());
    Map<String, String> guids = guidsOfImages(files);
    Map<String, Asset> textures = new LinkedHashMap<>();
    for (EngineMaterial material : subject.materials()) {
      List<Asset> assets =
          TextureInput.of(material).stream()
              .map(input -> new Asset(input, Objects.requireNonNull(guids.get(input.path()))))
              .toList();
      assets.forEach(asset -> textures.putIfAbsent(asset.input.path(), asset));
      addMaterial(subject, material, assets, files);
    }
    for (Asset texture : textures.values()) {
      String settings = subject.fill("unity/texture.meta", texture.fields());
      files.add(new ExportFile.Text(texture.input.path() + ".meta", settings));
    }
    files.add(script(subject, files));
    return files;
  }

  /** Its namespace is its own, so that two exports of one name compile in one project. */
  private static ExportFile script(ExportSubject subject, List<ExportFile> files) {
    StringBuilder all = new StringBuilder();
    for (ExportFile file : files) {
      all.append(
          file instanceof ExportFile.Text text && text.path().endsWith(".mat") ? text.text() : "");
    }
    TemplateFields fields =
        subject
            .fields()
            .put("hash", guidOf(all.toString()).substring(0, 8))
            .put(
                "bindings",
                MaterialBinding.of(subject),
                binding ->
                    binding
                        .fields()
                        .put(
                            "passes",
                            subject.passesOf(binding.surface()),
                            pass -> new TemplateFields().put("guid", guidOf(subject, pass))));
    return subject.file("Editor/ApplyLook.cs", "unity/ApplyLook.cs", fields);
  }

  private static String pathOf(EngineMaterial material) {
    return "Materials/" + material.id() + ".mat";
  }

  /** By path, from a hash of each image's content. */
  private static Map<String, String> guidsOfImages(List<ExportFile> files) {
    Map<String, String> guids = new HashMap<>();
    for (ExportFile file : files) {
      if (file instanceof ExportFile.Image image) {
        guids.put(file.path(), guidOf(file.path() + " " + Arrays.hashCode(image.bytes())));
      } else if (file instanceof ExportFile.Ramp ramp) {
        guids.put(file.path(), guidOf(file.path() + " " + Arrays.hashCode(ramp.strip().light())));
      }
    }
    return guids;
  }

  private static void addMaterial(
      ExportSubject subject,
      EngineMaterial material,
      List<Asset> textures,
      List<ExportFile> files) {
    List<Uniform> uniforms = new ArrayList<>(material.uniforms());
    uniforms.add(lightSize(subject));
    if (material.mesh().isPosed()) {
      uniforms.add(new Uniform(MODEL, SCALE, new double[] {1}));
    }
    TemplateFields fields =
        material
            .fields()
            .put("lookId", subject.id())
            .put("textures", textures, Asset::fields)
            .put("properties", uniforms, uniform -> property(uniform, uniforms));
    if (material.isAlphaBlended()) {
      fields.put("isBlended", true);
    }
    String host = subject.fill("unity/host.hlsl", fields);
    Linker linker =
        new Linker(
            Hlsl.from(PassShader.glsl(subject, material, PassShader.GLOBALS) + host), List.of());
    fields.put("passes", linker.client(subject.fill("unity/passes.hlsl", fields)));
    String shader = subject.fill("unity/material.shader", fields.put("library", linker.library()));
    String shaderPath = "Shaders/" + material.id() + ".shader";
    String materialPath = pathOf(material);
    // A material's GUID comes from its name, so scenes still find it after a new export. Those of
    // shaders and images come from their content, so two exports of one name can share a project.
    fields.put("shaderGuid", guidOf(shader)).put("guid", guidOf(subject, material));
    files.add(new ExportFile.Text(shaderPath, shader));
    files.add(subject.file(shaderPath + ".meta", "unity/shader.meta", fields));
    files.add(subject.file(materialPath, "unity/material.mat", fields));
    files.add(subject.file(materialPath + ".meta", "unity/material.meta", fields));
  }

  /** Unity's lights have no size, which highlights and the alien's coat need. */
  private static Uniform lightSize(ExportSubject subject) {
    List<Values> lights = subject.look().lights();
    Values first = lights.isEmpty() ? new Values(Light.PARAMS.fallback()) : lights.get(0);
    return new Uniform(Light.PARAMS, Light.SIZE, new double[] {first.get(Light.SIZE)});
  }

  private static TemplateFields property(Uniform uniform, List<Uniform> all) {
    int place = all.indexOf(uniform);
    boolean opensSection = place == 0 || !section(all.get(place - 1)).equals(section(uniform));
    TemplateFields fields =
        uniform.fields().put("section", section(uniform)).put("opensSection", opensSection);
    if (uniform.param() instanceof ColorParam) {
      double[] srgb = Srgb.encode(uniform.value());
      fields.put("red", srgb[0]).put("green", srgb[1]).put("blue", srgb[2]);
    }
    return fields;
  }

  /** A Header takes only letters, digits and spaces. */
  private static String section(Uniform uniform) {
    String heading = uniform.group().heading(uniform.param());
    boolean isOwn = heading.isEmpty() || uniform.group() == Light.PARAMS;
    return SafeText.name(isOwn ? uniform.group().name() : heading, "").replace('_', ' ');
  }

  private static String guidOf(ExportSubject subject, EngineMaterial material) {
    return guidOf(subject.id() + pathOf(material));
  }

  /**
   * Four chained FNV-1a hashes. Any other hash would give a material a new GUID, which users'
   * scenes would not find; and TeaVM has neither {@code MessageDigest} nor {@code
   * UUID.nameUUIDFromBytes}.
   */
  private static String guidOf(String text) {
    StringBuilder guid = new StringBuilder();
    int hash = 0x811c9dc5;
    for (int word = 0; word < 4; word++) {
      for (int i = 0; i < text.length(); i++) {
        hash = (hash ^ text.charAt(i)) * 0x01000193;
      }
      String digits = Integer.toHexString(hash);
      guid.append("0".repeat(8 - digits.length())).append(digits);
    }
    return guid.toString();
  }
}
