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

  List<MapUniform> uniforms(String partId, List<SourceImage> images, PartShading shading) {
    List<MapUniform> uniforms = new ArrayList<>();
    for (SourceImage image : images) {
      Texture texture = image.texture();
      int wrapV = shading.technique().isEquirectangular() ? Texture.CLAMP : texture.wrapV();
      ExportFile.Image file = file(partId, image);
      uniforms.add(
          new MapUniform(
              image.slot(), file, texture.wrapU(), wrapV, texture.isNearest(), texture.uvSet()));
    }
    return uniforms;
  }

  List<ExportFile.Image> files() {
    return new ArrayList<>(files.values());
  }

  private ExportFile.Image file(String partId, SourceImage image) {
    // Some engines set a colour space for each file, so colour and data never share one.
    String key = MapUniform.isSrgb(image.slot()) + " " + image.key();
    return files.computeIfAbsent(
        key,
        unused -> {
          byte[] bytes = encoded.apply(image);
          String name = SafeText.unique(partId + "_" + image.slot().name(), taken);
          return new ExportFile.Image(
              "maps/" + name + (bytes[0] == (byte) 0xff ? ".jpg" : ".png"), bytes);
        });
  }
}
