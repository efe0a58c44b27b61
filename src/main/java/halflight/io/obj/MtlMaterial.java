package halflight.io.obj;

import halflight.color.Unorm;
import halflight.io.file.NamedBytes;
import halflight.io.file.SideFiles;
import halflight.io.format.ReadContext;
import halflight.io.image.ImageSize;
import halflight.io.image.MapInspector;
import halflight.io.image.SeparateMaps;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One material of an MTL file, put in glTF's terms. */
final class MtlMaterial {
  private static final List<String> UNMIXED =
      List.of("normal", MapInspector.BUMP, "height", "specular", "emission", "occlusion");

  private final SideFiles folder;
  private final ReadContext context;
  private final Map<String, MtlMap> maps = new HashMap<>();
  private final double[] color = {1, 1, 1, 1};
  private final double[] emission = new double[3];
  private double dissolve = -1;
  private double transparency;
  private float glossRoughness = 0.5f;
  private float roughness = -1;
  private float metallic;

  MtlMaterial(SideFiles folder, ReadContext context) {
    this.folder = folder;
    this.context = context;
  }

  boolean hasMaps() {
    return !maps.isEmpty();
  }

  void readStatement(ObjTokenizer words) {
    if (words.is("Kd") || words.is("Ke")) {
      double[] channels = words.is("Kd") ? color : emission;
      for (int i = 0; i < 3; i++) {
        channels[i] = words.nextNumber(channels[0]);
      }
    } else if (words.is("d")) {
      dissolve = Unorm.clamp(words.nextNumber(1));
    } else if (words.is("Tr")) {
      transparency = Unorm.clamp(words.nextNumber(0));
    } else if (words.is("Ns")) {
      // The inverse of Blender's conversion from roughness to a specular exponent.
      glossRoughness = 1 - Unorm.clamp(Math.sqrt(words.nextNumber(250) / 1000));
    } else if (words.is("Pr")) {
      roughness = Unorm.clamp(words.nextNumber(1));
    } else if (words.is("Pm")) {
      metallic = Unorm.clamp(words.nextNumber(0));
    } else if (!MtlMap.slot(words).isEmpty()) {
      MtlMap map = new MtlMap(words);
      maps.put(map.slot, map);
    }
  }

  /** A map replaces its factor: exporters leave the unused one at black or grey. */
  Material read() {
    Map<String, Texture> textures = new LinkedHashMap<>();
    Texture paint = texture("color");
    Texture alpha = texture(MtlMap.ALPHA);
    put(
        textures,
        "color",
        SeparateMaps.colorAndOpacity(context.converter(), paint, alpha, /* mayBeGrey= */ true));
    for (String slot : UNMIXED) {
      put(textures, slot, texture(slot));
    }
    Texture rough = texture("roughness");
    Texture gloss = rough == null ? texture(MtlMap.GLOSS) : null;
    Texture metal = texture(MtlMap.METAL);
    put(
        textures,
        "roughness",
        SeparateMaps.roughnessAndMetal(
            context.converter(),
            gloss == null ? rough : gloss,
            gloss != null,
            metal,
            metallic > 0));
    boolean isUnused = maps.containsKey("color") && color[0] + color[1] + color[2] == 0;
    float[] base = Unorm.clamp(paint == null && !isUnused ? color : new double[] {1, 1, 1, 1});
    base[3] = opacity();
    MtlMap normal = maps.get(maps.containsKey("normal") ? "normal" : MapInspector.BUMP);
    float[] glow = Unorm.clamp(emission);
    if (maps.containsKey("emission")) {
      Arrays.fill(glow, textures.containsKey("emission") ? 1 : 0);
    }
    return new Material(
        base,
        metal == null ? metallic : 1,
        rough != null || gloss != null ? 1 : roughness < 0 ? glossRoughness : roughness,
        normal == null ? 1 : (float) normal.strength[0],
        alpha != null || base[3] < 1 ? 0.5f : 0,
        /* doubleSided= */ true,
        textures,
        new Material.Extras(
            glow, /* occlusion= */ 1, /* isBlended= */ base[3] < 1, /* isUnlit= */ false));
  }

  /**
   * Exporters disagree on which end of d and Tr is transparent, so a value that would hide the part
   * is read as opaque.
   */
  private float opacity() {
    double opacity = dissolve >= 0 ? dissolve : 1 - transparency;
    return opacity > 0 ? (float) opacity : 1;
  }

  /** Null if there is none, or if it cannot be used. */
  private @Nullable Texture texture(String slot) {
    MtlMap map = maps.get(slot);
    if (map == null || map.path.isEmpty()) {
      return null;
    }
    NamedBytes file = folder.takeImage(map.path, context.warnings()::add);
    ImageSize.checkSize(file.bytes(), file.name());
    return file.bytes().length == 0 ? null : map.texture(file);
  }

  private static void put(Map<String, Texture> textures, String slot, @Nullable Texture texture) {
    if (texture != null) {
      textures.put(slot, texture);
    }
  }
}
