package halflight.export;

import halflight.export.limit.EngineLimits;
import halflight.export.mesh.BuiltInScene;
import halflight.export.mesh.SourceModel;
import halflight.export.text.Literals;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.look.Animation;
import halflight.look.Look;
import halflight.look.PartShading;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Clip;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What an exporter is given: a Look on its baked model, and the templates to fill. */
public final class ExportSubject {
  /** Where the baked mesh is in every export. */
  static final String MESH = "model.glb";

  private final String title;
  private final Look look;
  private final Model model;
  private final UnaryOperator<String> sources;
  private final SourceModel source;
  private final PartMaterials parts;

  /** The GLB's images, which are not files of the export. */
  private final MapFiles gltfFiles;

  /**
   * @param title the Look's name, as the user typed it
   * @param images the PNG or JPEG of each of {@link #images}, with its settings applied; empty for
   *     one of the model's own that cannot be decoded
   * @param sources the text of a file under {@code shaders/} or {@code exports/}, comments and all,
   *     by its path from the project's root
   */
  public ExportSubject(
      String title,
      Look look,
      SourceModel source,
      Function<SourceImage, byte[]> images,
      UnaryOperator<String> sources) {
    this.title = title;
    this.look = look;
    this.source = source;
    this.sources = sources;
    model = ShownModel.of(look, source.model());
    parts = new PartMaterials(look, source, new MapFiles(images));
    gltfFiles = new MapFiles(images);
  }

  /** For a model that has no file, as a built-in has none. */
  public ExportSubject(
      String title,
      Look look,
      Model model,
      Function<SourceImage, byte[]> images,
      UnaryOperator<String> sources) {
    this(title, look, BuiltInScene.of(look.model(), model, List.of()), images, sources);
  }

  /**
   * The images that the materials and the GLB read, each once, and a packed one after its members.
   */
  public static Collection<SourceImage> images(Look look, SourceModel source) {
    Map<String, SourceImage> images = new LinkedHashMap<>();
    for (int i = 0; i < source.parts().size(); i++) {
      Part part = ShownModel.part(look, source.model().parts().get(i));
      PartShading shading = look.shading(part.name());
      List<SourceImage> all = MapFiles.of(part, shading);
      for (SourceImage image : GltfImages.inSlots(part, source.parts().get(i), shading)) {
        all.addAll(image.packed());
        all.add(image);
      }
      all.addAll(GltfImages.ofExtensions(source.parts().get(i)));
      all.forEach(image -> images.putIfAbsent(image.key(), image));
    }
    return images.values();
  }

  /** The built-in maps and the user's files that the parts read; not the model's own images. */
  public static Set<String> imageNames(Look look, Model model) {
    Set<String> names = new LinkedHashSet<>();
    for (Part own : model.parts()) {
      for (SourceImage image : MapFiles.of(ShownModel.part(look, own), look.shading(own.name()))) {
        if (!image.isModelsOwn()) {
          names.add(image.texture().name());
        }
      }
    }
    return names;
  }

  /** A part's maps in glTF's channels. */
  public List<MapUniform> gltfMaps(ExportedPart part) {
    List<SourceImage> images = GltfImages.inSlots(part.part(), part.mesh().source, part.shading());
    images.removeIf(gltfFiles::isLost);
    return gltfFiles.uniforms(part, images);
  }

  /** The image of a texture in an extension of a part's glTF material; null if it is lost. */
  public ExportFile.@Nullable Image originalImage(ExportedPart part, String key, Texture texture) {
    SourceImage image = GltfImages.asItIs(texture);
    return texture.file().length == 0 || gltfFiles.isLost(image)
        ? null
        : gltfFiles.file(part.id() + "_" + SafeText.name(key, "Map"), image);
  }

  public SourceModel sourceModel() {
    return source;
  }

  /** All of them, hidden ones too. */
  public List<ExportedPart> parts() {
    return parts.parts;
  }

  /** The names in the GLB of the hidden parts' materials. */
  public List<String> hiddenMaterials() {
    return parts().stream()
        .filter(part -> !part.shading().isVisible())
        .map(part -> part.binding().materialName())
        .toList();
  }

  /** The files that the materials' {@code bodyMap} names. */
  public List<ExportFile.Image> bodyMaps() {
    return parts().stream()
        .filter(part -> part.shading().isVisible() && part.binding().isBakedInUvs())
        .map(
            part ->
                new ExportFile.Image(
                    part.binding().bodyMap(), Objects.requireNonNull(part.mesh().bodyMap).png()))
        .toList();
  }

  /** Where the origin of model space is in the GLB's scene. */
  public double[] center() {
    return source.center();
  }

  /** How long a unit of model space is in the GLB's scene. */
  public double sceneUnit() {
    return source.unit();
  }

  /** The GLB's animations, in order. */
  public List<String> clipNames() {
    return source.clips().stream().map(Clip::name).toList();
  }

  /** The one that the Look plays; empty for none. */
  public String clipName() {
    String name = look.get(Look.ANIMATION).get(Animation.CLIP);
    return clipNames().contains(name) ? name : "";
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

  /** A safe name for each shown part, in order. */
  public List<String> partIds() {
    return surfaces().stream().map(EngineMaterial::partId).toList();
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

  /** How long a unit of model space really is, by the Look's height. */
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
   * For a template: {@code lookId}, {@code titleInComment}, {@code titleInHtml}, {@code mesh},
   * {@code center}, {@code sceneUnit} and the list {@code materials}.
   */
  public TemplateFields fields() {
    return new TemplateFields()
        .put("lookId", id())
        .put("titleInComment", SafeText.comment(title))
        .put("titleInHtml", SafeText.html(title))
        .put("mesh", MESH)
        .put("center", Literals.numbers(center()))
        .put("sceneUnit", sceneUnit())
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
