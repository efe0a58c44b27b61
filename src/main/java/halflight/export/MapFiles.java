package halflight.export;

import halflight.export.text.SafeText;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.look.param.Param;
import halflight.mesh.Part;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Gives each image that an export uses one file, however many materials read it. */
final class MapFiles {
  private final Function<SourceImage, byte[]> encoded;
  private final Map<String, ExportFile.Image> files = new LinkedHashMap<>();
  private final Set<String> taken = new HashSet<>();

  MapFiles(Function<SourceImage, byte[]> encoded) {
    this.encoded = encoded;
  }

  /** What is in a part's slots. */
  static List<SourceImage> of(Part part, PartShading shading) {
    List<SourceImage> images = new ArrayList<>();
    for (Param slot : MapUniform.SLOTS) {
      MapSource source =
          MapSource.of(shading.maps().json().getOrDefault(slot.name(), Maps.FROM_MODEL));
      String name = source.file();
      Texture own = part.material().maps().get(slot.name());
      // As in the viewer, a Look's map uses the UVs of the model's map that it replaces.
      Texture texture =
          name.equals(Maps.FROM_MODEL)
              ? own
              : Texture.builtIn(name).withUvSet(own == null ? 0 : own.uvSet());
      boolean isUnused = slot == Maps.OPACITY && part.material().alphaCutoff() == 0;
      if (texture != null && !name.equals(Maps.NONE) && !isUnused) {
        boolean isCutOut =
            slot == Maps.COLOR
                && !Maps.isGiven(shading.maps(), Maps.OPACITY)
                && part.material().alphaCutoff() > 0;
        images.add(new SourceImage(texture, (MapParam) slot, source, List.of(), isCutOut));
      }
    }
    return images;
  }

  List<MapUniform> uniforms(ExportedPart part, List<SourceImage> images) {
    List<MapUniform> uniforms = new ArrayList<>();
    for (SourceImage image : images) {
      Texture texture = image.texture();
      uniforms.add(
          new MapUniform(
              image.slot(),
              file(part.id() + "_" + image.slot().name(), image),
              texture.wrapU(),
              part.shading().technique().isEquirectangular() ? Texture.CLAMP : texture.wrapV(),
              texture.isNearest(),
              texture.uvSet(),
              part.binding().layout(texture.uvSet())));
    }
    return uniforms;
  }

  /** A part's map of bakes. */
  MapUniform baked(ExportedPart part) {
    ExportFile.Image image =
        files.computeIfAbsent(
            "baked " + part.id(), unused -> named(part.id() + "_baked", part.mesh().bakedMap()));
    int wrap = Texture.CLAMP;
    Texture layout = Texture.builtIn("").withUvSet(part.binding().bakeUvSet());
    return new MapUniform(MapUniform.BAKED, image, wrap, wrap, true, 0, layout);
  }

  List<ExportFile.Image> files() {
    return new ArrayList<>(files.values());
  }

  /** {@code name} is for an image that has no file yet. */
  ExportFile.Image file(String name, SourceImage image) {
    // Some engines set a colour space for each file, so colour and data never share one.
    String key = MapUniform.isSrgb(image.slot()) + " " + image.key();
    return files.computeIfAbsent(key, unused -> named(name, encoded.apply(image)));
  }

  boolean isLost(SourceImage image) {
    return encoded.apply(image).length == 0;
  }

  private ExportFile.Image named(String name, byte[] bytes) {
    String ending = bytes[0] == (byte) 0xff ? ".jpg" : ".png";
    return new ExportFile.Image("maps/" + SafeText.unique(name, taken) + ending, bytes);
  }
}
