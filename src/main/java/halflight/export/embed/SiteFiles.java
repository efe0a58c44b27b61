package halflight.export.embed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import halflight.export.Catalogue;
import halflight.io.fbx.FbxFormat;
import halflight.io.file.Bytes;
import halflight.io.file.NamedBytes;
import halflight.io.gltf.SimpleGlb;
import halflight.io.hdr.ExrFile;
import halflight.json.Json;
import halflight.json.JsonParser;
import halflight.look.BuiltIns;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.param.AssetParam;
import halflight.look.param.MapSource;
import halflight.mesh.Model;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Which of the site's files the viewer may fetch to show a Look; and their licences. */
final class SiteFiles {
  /**
   * A larger GLB always gets {@code formats.js}, without reading it to check. The script is small
   * beside such a file.
   */
  private static final int LARGEST_TRIED = 5_000_000;

  /** These are small, and whether one is needed may depend on the visitor's browser and GPU. */
  private static final List<String> ALWAYS =
      List.of(
          "halflight.js",
          "techniques.json",
          "maps.js",
          "bake.js",
          "baked-mesh.js",
          "tiles.js",
          "CREDITS.md",
          "LICENSES.txt");

  private final Set<String> paths = new LinkedHashSet<>(ALWAYS);
  private final Catalogue catalogue;

  private SiteFiles(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  static Set<String> of(
      EmbedFiles own, List<Model> models, Catalogue catalogue, JsonParser parser) {
    Look look = own.look;
    List<NamedBytes> model = own.ofModel;
    SiteFiles needs = new SiteFiles(catalogue);

    for (String map : BuiltIns.MAPS) {
      if (Json.holds(look.json(), map)) {
        needs.addMap(map);
      }
    }
    if (look.shading("").scatters()
        || look.parts().keySet().stream().anyMatch(part -> look.shading(part).scatters())) {
      needs.paths.add("gather.js");
    }
    if (look.hasGeneratedMaps()) {
      needs.paths.addAll(List.of("world.js", "world.json"));
    }
    if (look.hasPanorama()) {
      needs.paths.add("hdr.js");

      if (own.files.stream().anyMatch(file -> Bytes.matches(file.bytes(), 0, ExrFile.MAGIC))) {
        needs.paths.add("decoders/exr.js");
      }
    }
    if (AssetParam.isFile(look.model())) {
      model.forEach(needs::addDecoders);
      if (!look.model().endsWith(".glb")
          || model.get(0).bytes().length > LARGEST_TRIED
          || SimpleGlb.open(model.get(0).bytes(), parser) == null) {
        needs.paths.add("formats.js");
      }
    } else {
      needs.addModel(look.model(), look::shading);
    }
    for (NamedBytes file : own.ofClips) {
      needs.paths.add("formats.js");
      needs.addDecoders(file);
    }
    if (models.stream().anyMatch(Model::needsGuess)) {
      needs.paths.add("guess.js");
    }
    if (models.stream().anyMatch(read -> read.rig().length > 0)) {
      needs.paths.add("rig.js");
    }
    look.scenery().forEach(piece -> needs.addModel(piece, look::sceneryShading));
    return needs.paths;
  }

  /** By a model's format, the extensions in a glTF file's JSON, and the ending of a side file. */
  private void addDecoders(NamedBytes file) {
    byte[] bytes = file.bytes();
    String ending = EmbedFiles.extension(file.name());
    boolean isGlb = bytes.length > 20 && Bytes.text(bytes, 0, 4).equals("glTF");
    int end = isGlb ? Math.min(20 + Bytes.integer(bytes, 12, 4), bytes.length) : bytes.length;
    String json = isGlb || ending.equals("gltf") ? new String(bytes, 0, end, ISO_8859_1) : "";
    if (FbxFormat.isFbx(bytes)) {
      paths.add("fbx.js");
    }
    if (json.contains("KHR_draco_mesh_compression")) {
      paths.addAll(List.of("decoders/draco.js", "decoders/draco.wasm"));
    }
    if (json.contains("_meshopt_compression")) {
      paths.add("decoders/meshopt.js");
    }
    if (json.contains("KHR_texture_basisu")
        || json.contains("image/ktx2")
        || ending.equals("ktx2")) {
      paths.addAll(List.of("decoders/basis.js", "decoders/basis.wasm"));
    }
  }

  private void addModel(String name, Function<String, PartShading> shadings) {
    paths.addAll(List.of("built-in.js", "assets/" + name + ".mesh"));
    if (catalogue.hasRig(name)) {
      paths.add("rig.js");
    }
    for (Map.Entry<String, Object> part : catalogue.mapsOf(name).entrySet()) {
      Map<String, Object> slots = shadings.apply(part.getKey()).maps().json();
      for (Map.Entry<String, Object> own : Json.object(part.getValue(), name).entrySet()) {
        if (MapSource.of(slots.getOrDefault(own.getKey(), Maps.FROM_MODEL))
            .file()
            .equals(Maps.FROM_MODEL)) {
          addMap(Json.text(own.getValue(), name));
        }
      }
    }
  }

  /** In every size, since the element picks one by its own. */
  private void addMap(String name) {
    paths.addAll(catalogue.mapFiles(name));
  }
}
