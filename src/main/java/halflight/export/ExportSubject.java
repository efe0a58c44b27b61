package halflight.export;

import halflight.export.limit.EngineLimits;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.look.Look;
import halflight.mesh.Model;
import halflight.mesh.Part;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What an exporter is given: a Look on its baked model, and the templates to fill. */
public final class ExportSubject {
  /** Where the baked mesh is in every export. */
  static final String MESH = "model.glb";

  private final String title;
  private final Look look;
  private final Model model;
  private final UnaryOperator<String> sources;
  private final PartMaterials parts;

  /**
   * @param title the Look's name, as the user typed it
   * @param images the PNG or JPEG of each of {@link #images}, with its settings applied
   * @param sources the text of a file under {@code shaders/} or {@code exports/}, comments and all,
   *     by its path from the project's root
   */
  public ExportSubject(
      String title,
      Look look,
      Model model,
      Function<SourceImage, byte[]> images,
      UnaryOperator<String> sources) {
    this.title = title;
    this.look = look;
    this.model = ShownModel.of(look, model);
    this.sources = sources;
    parts = new PartMaterials(look, this.model, new MapFiles(images));
  }

  /** The images that the parts read, each once. */
  public static Collection<SourceImage> images(Look look, Model model) {
    Map<String, SourceImage> images = new LinkedHashMap<>();
    for (Part part : ShownModel.of(look, model).parts()) {
      for (SourceImage image : MapFiles.of(part, look.shading(part.name()))) {
        images.putIfAbsent(image.key(), image);
      }
    }
    return images.values();
  }

  /** The images that a standalone GLB needs besides: those that glTF packs from other channels. */
  public static Collection<SourceImage> packedImages(Look look, Model model) {
    Map<String, SourceImage> images = new LinkedHashMap<>();
    for (Part part : ShownModel.of(look, model).parts()) {
      GltfPacking.of(MapFiles.of(part, look.shading(part.name()))).stream()
          .filter(image -> !image.packed().isEmpty())
          .forEach(image -> images.putIfAbsent(image.key(), image));
    }
    return images.values();
  }

  /** A part's maps in glTF's channels. */
  public List<MapUniform> gltfMaps(EngineMaterial surface) {
    List<SourceImage> images = GltfPacking.of(MapFiles.of(surface.part(), surface.shading()));
    return parts.images.uniforms(surface.partId(), images, surface.shading());
  }

  /** The built-in maps and the user's files that the parts read; not the model's own images. */
  public static Set<String> imageNames(Look look, Model model) {
    Set<String> names = new LinkedHashSet<>();
    for (SourceImage image : images(look, model)) {
      if (!image.isModelsOwn()) {
        names.add(image.texture().name());
      }
    }
    return names;
  }

  public Look look() {
    return look;
  }

  /** As {@link ShownModel#of} gives it. */
  public Model model() {
    return model;
  }

  /** The title in ASCII, fit for a path or an identifier. */
  public String id() {
    return SafeText.lookId(title);
  }

  /** A safe name for each part, in order. */
  public List<String> partIds() {
    return parts.ids;
  }

  /** Sorted by part, and within a part in drawing order. */
  public List<EngineMaterial> materials() {
    return parts.materials;
  }

  /** Each part's own surface, in order. */
  public List<EngineMaterial> surfaces() {
    return materials().stream().filter(EngineMaterial::isSurface).toList();
  }

  /** All the materials of one material's part, in the order of drawing. */
  public List<EngineMaterial> passesOf(EngineMaterial material) {
    return materials().stream().filter(each -> each.partId().equals(material.partId())).toList();
  }

  /** How long a unit of model space is in the baked mesh. */
  public double metresPerUnit() {
    return parts.mmPerUnit / 1000;
  }

  /** The text at a path such as {@code shaders/skin.glsl}. */
  public String source(String path) {
    return sources.apply(path);
  }

  /** Fills the template at a path under {@code exports/}. */
  public String fill(String template, TemplateFields fields) {
    return fields.fill(source("exports/" + template));
  }

  /** The file at {@code path} in the export, made by filling a template. */
  public ExportFile file(String path, String template, TemplateFields fields) {
    return new ExportFile.Text(path, fill(template, fields));
  }

  /**
   * For a template: {@code lookId}, {@code titleInComment}, {@code titleInHtml}, {@code mesh} and
   * the list {@code materials}.
   */
  public TemplateFields fields() {
    return new TemplateFields()
        .put("lookId", id())
        .put("titleInComment", SafeText.comment(title))
        .put("titleInHtml", SafeText.html(title))
        .put("mesh", MESH)
        .put("materials", materials(), EngineMaterial::fields);
  }

  /**
   * What every export starts with: the README, the mesh, the maps and the ramps. The README is
   * {@code exports/README.md} round the templates {@code tested.md}, {@code usage.md} and {@code
   * differences.md} in the engine's folder, all filled with {@code fields}, which start from {@link
   * #fields()}.
   */
  public List<ExportFile> commonFiles(String engineName, String folder, TemplateFields fields) {
    List<String> limits = new EngineLimits(look, model, sources).of(folder);
    TemplateFields readme =
        fields
            .put("hasLimits", !limits.isEmpty())
            .put("limits", limits, limit -> new TemplateFields().put("limit", limit))
            .put("title", SafeText.markdown(title))
            .put("engine", engineName)
            .put("hasGeneratedMaps", look.hasGeneratedMaps())
            .put("hasRings", materials().stream().anyMatch(each -> each.passName().equals("rings")))
            .put("layout", source("exports/layout.md").strip())
            .put("tested", fill(folder + "/tested.md", fields).strip())
            .put("usage", fill(folder + "/usage.md", fields))
            .put("differences", fill(folder + "/differences.md", fields));
    List<ExportFile> files = new ArrayList<>();
    files.add(file("README.md", "README.md", readme));
    files.add(new ExportFile.BakedMesh(MESH));
    files.addAll(parts.images.files());
    for (RampUniform ramp : parts.ramps.values()) {
      files.add(new ExportFile.Ramp(ramp.path(), ramp.strip()));
    }
    return files;
  }
}
