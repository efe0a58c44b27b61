package halflight.export.model;

import static halflight.export.model.GltfBuilder.object;

import halflight.export.ExportFile;
import halflight.export.mesh.MeshBinding;
import halflight.export.text.JsonText;
import halflight.scene.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds images, samplers and textures to a glTF file, each once. */
final class TextureWriter {
  private static final int NEAREST = 9728;

  private final GltfBuilder file;

  /** By their paths. */
  private final Map<String, Integer> images = new HashMap<>();

  /** By their JSON. */
  private final Map<String, Integer> added = new HashMap<>();

  TextureWriter(GltfBuilder file) {
    this.file = file;
  }

  /** A material's reference to an image, which lies and is sampled as {@code lie} says. */
  Map<String, Object> reference(ExportFile.Image image, Texture lie) {
    Map<String, Object> sampler = object("wrapS", lie.wrapU(), "wrapT", lie.wrapV());
    if (lie.isNearest()) {
      sampler.put("magFilter", NEAREST);
    }
    int source = images.computeIfAbsent(image.path(), unused -> add(image));
    Object texture = object("sampler", once("samplers", sampler), "source", source);
    Map<String, Object> reference = object("index", once("textures", texture));
    if (lie.uvSet() > 0) {
      reference.put("texCoord", lie.uvSet());
    }
    if (MeshBinding.isTransformed(lie)) {
      file.extension(reference, "KHR_texture_transform").putAll(transform(lie.uvTransform()));
    }
    return reference;
  }

  /** It scales, turns, then offsets. Of the two ways to say that, this has the lesser turn. */
  private static Map<String, Object> transform(double[] m) {
    double angle = m[0] == 0 && m[3] == 0 ? Math.atan2(m[1], m[4]) : Math.atan(-m[3] / m[0]);
    double cos = Math.cos(angle);
    double sin = Math.sin(angle);
    List<Double> scale = List.of(cos * m[0] - sin * m[3], sin * m[1] + cos * m[4]);
    return object("offset", List.of(m[2], m[5]), "rotation", angle + 0.0, "scale", scale);
  }

  private int once(String list, Object item) {
    return added.computeIfAbsent(JsonText.of(item), unused -> file.add(list, item));
  }

  private int add(ExportFile.Image image) {
    String path = image.path();
    int dot = path.lastIndexOf('.');
    String type = "image/" + path.substring(dot + 1).replace("jpg", "jpeg");
    String name = path.substring(path.lastIndexOf('/') + 1, dot);
    int view = file.view(image.bytes().length, into -> into.put(image.bytes()));
    return file.add("images", object("name", name, "mimeType", type, "bufferView", view));
  }
}
