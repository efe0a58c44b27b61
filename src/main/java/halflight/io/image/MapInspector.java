package halflight.io.image;

import halflight.scene.Material;
import halflight.scene.NamedMaterial;
import halflight.scene.Scene;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Settles by their pixels what OBJ and FBX leave unsaid of their maps: whether a bump map holds
 * normals or heights, and whether a colour map's alpha cuts out.
 */
public final class MapInspector {
  /** Where a reader puts a map that may be either kind. The inspection moves it to a real slot. */
  public static final String BUMP = "bump";

  /** Where two maps turn out to be of one kind, the earlier slot's is kept. */
  private static final List<String> RELIEF_SLOTS = List.of("normal", BUMP, "height");

  private final Scene scene;
  private final ImageDecoder decoder;

  /** What to do with each image's pixels, by its name, so that none is decoded twice. */
  private final Map<String, Inspection> inspections = new LinkedHashMap<>();

  private final Map<String, ReliefKind> reliefKinds = new HashMap<>();
  private final boolean[] cutsOut;

  private record Inspection(Texture image, List<Consumer<Pixels>> checks) {}

  private MapInspector(Scene scene, ImageDecoder decoder) {
    this.scene = scene;
    this.decoder = decoder;
    cutsOut = new boolean[scene.materials().size()];
  }

  /**
   * Changes the scene's materials, and passes it on. An image that cannot be decoded says nothing.
   */
  public static void inspect(Scene scene, ImageDecoder decoder, Consumer<Scene> then) {
    MapInspector inspector = new MapInspector(scene, decoder);
    for (int i = 0; i < scene.materials().size(); i++) {
      inspector.plan(i);
    }
    inspector.run(new ArrayList<>(inspector.inspections.values()), 0, then);
  }

  private void plan(int index) {
    Material material = scene.materials().get(index).material();
    Texture color = material.maps().get("color");
    if (color != null && material.alphaCutoff() == 0 && AlphaCoverage.mayHaveAlpha(color.file())) {
      order(color, pixels -> cutsOut[index] = AlphaCoverage.isMask(pixels, color, scene, index));
    }
    for (String slot : RELIEF_SLOTS) {
      Texture map = material.maps().get(slot);
      if (map != null) {
        order(map, pixels -> reliefKinds.computeIfAbsent(map.name(), n -> ReliefKind.of(pixels)));
      }
    }
  }

  private void order(Texture image, Consumer<Pixels> check) {
    inspections
        .computeIfAbsent(image.name(), name -> new Inspection(image, new ArrayList<>()))
        .checks
        .add(check);
  }

  /** One at a time, so that only one decoded image is held. */
  private void run(List<Inspection> all, int next, Consumer<Scene> then) {
    if (next == all.size()) {
      for (int i = 0; i < cutsOut.length; i++) {
        NamedMaterial named = scene.materials().get(i);
        scene.materials().set(i, new NamedMaterial(named.name(), settled(named.material(), i)));
      }
      then.accept(scene);
      return;
    }
    Inspection inspection = all.get(next);
    decoder.decode(
        inspection.image,
        pixels -> {
          if (pixels != null) {
            inspection.checks.forEach(check -> check.accept(pixels));
          }
          run(all, next + 1, then);
        });
  }

  private Material settled(Material material, int index) {
    Map<String, Texture> maps = new LinkedHashMap<>(material.maps());
    RELIEF_SLOTS.forEach(maps::remove);
    for (String stated : RELIEF_SLOTS) {
      Texture map = material.maps().get(stated);
      if (map != null) {
        maps.putIfAbsent(holdsNormals(map, stated) ? "normal" : "height", map);
      }
    }
    return new Material(
        material.baseColor(),
        material.metallic(),
        material.roughness(),
        maps.containsKey("normal") ? material.normalScale() : 1,
        cutsOut[index] ? 0.5f : material.alphaCutoff(),
        material.doubleSided(),
        maps,
        material.extras());
  }

  /** By its pixels; failing those by its slot, or for a bump map by its name. */
  private boolean holdsNormals(Texture map, String stated) {
    ReliefKind kind = reliefKinds.getOrDefault(map.name(), ReliefKind.UNCLEAR);
    if (kind != ReliefKind.UNCLEAR) {
      return kind == ReliefKind.NORMALS;
    }
    return stated.equals(BUMP)
        ? SeparateMaps.isNamed(map.name(), "nor", "nrm", "nml", "_n.", "_nm.", "_ddn")
        : stated.equals("normal");
  }
}
