package halflight.export;

import halflight.export.mesh.SourcePart;
import halflight.io.gltf.document.GltfObject;
import halflight.look.Maps;
import halflight.look.ModelLook;
import halflight.look.PartShading;
import halflight.look.param.MapSource;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.OriginalMaterial;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Which images a part's material has in the GLB. */
public final class GltfImages {
  private static final String SPECULAR = "KHR_materials_specular";

  /** These are written from what the viewer made of them. */
  private static final List<String> REWRITTEN =
      List.of(
          "KHR_materials_pbrSpecularGlossiness",
          "KHR_materials_unlit",
          "KHR_materials_emissive_strength");

  private GltfImages() {}

  /** The extensions of a glTF's material that are written as the file has them. */
  public static List<String> keptExtensions(OriginalMaterial original) {
    GltfObject json = new GltfObject(original.json(), "");
    Map<String, Object> extensions = json.child("extensions").members();
    List<String> names = new ArrayList<>(extensions.keySet());
    names.removeIf(name -> REWRITTEN.contains(name) || !(extensions.get(name) instanceof Map));
    // What an earlier export added is made anew.
    if (json.ownExtras().has(ModelLook.BAKED_VOLUME) || original.isOfEarlierExport()) {
      names.removeAll(List.of("KHR_materials_transmission", "KHR_materials_volume"));
    }
    if (json.ownExtras().has(ModelLook.DOUBLED_SPECULAR)) {
      names.remove(SPECULAR);
    }
    return names;
  }

  /** Those in glTF's slots and in the extras, with the maps that the viewer has no UV set for. */
  static List<SourceImage> inSlots(Part part, SourcePart source, PartShading shading) {
    Map<String, Texture> maps = new LinkedHashMap<>(source.undrawnMaps());
    maps.putAll(part.material().maps());
    maps.keySet().removeAll(Material.FILES_OWN_MAPS);
    if (keptExtensions(source.original()).contains(SPECULAR)
        && shading.maps().get(Maps.SPECULAR).file().equals(Maps.FROM_MODEL)) {
      maps.remove(Maps.SPECULAR.name());
    }
    return GltfPacking.of(MapFiles.of(part.withMaterial(part.material().withMaps(maps)), shading));
  }

  /** Those of the kept extensions. */
  static List<SourceImage> ofExtensions(SourcePart source) {
    List<String> kept = keptExtensions(source.original());
    List<SourceImage> images = new ArrayList<>();
    source
        .original()
        .textures()
        .forEach(
            (path, texture) -> {
              if (kept.contains(path.split("/", -1)[1]) && texture.file().length > 0) {
                images.add(asItIs(texture));
              }
            });
    return images;
  }

  static SourceImage asItIs(Texture texture) {
    return new SourceImage(texture, Maps.COLOR, MapSource.of(Maps.FROM_MODEL), List.of());
  }
}
