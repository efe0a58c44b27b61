package halflight.mesh.read;

import halflight.io.file.NamedBytes;
import halflight.io.image.ImageSize;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One material of an MTL file, put in glTF's terms. */
final class MtlMaterial {
  private static final List<String> UNMIXED =
      List.of("normal", "height", "specular", "emission", "occlusion");

  /** Known once it is read. The first is the colour's, if it has a colour map. */
  final List<UvMapping> mappings = new ArrayList<>();

  private final Folder folder;
  private final Darkroom darkroom;
  private final Map<String, MtlMap> maps = new HashMap<>();
  private final double[] color = {1, 1, 1, 1};
  private final double[] emission = new double[3];
  private double dissolve = -1;
  private double transparency;
  private float glossRoughness = 0.5f;
  private float roughness = -1;
  private float metallic;

  MtlMaterial(Folder folder, Darkroom darkroom) {
    this.folder = folder;
    this.darkroom = darkroom;
  }

  boolean hasMaps() {
    return !maps.isEmpty();
  }

  void readStatement(Words words) {
    if (words.is("Kd") || words.is("Ke")) {
      double[] channels = words.is("Kd") ? color : emission;
      for (int i = 0; i < 3; i++) {
        channels[i] = words.nextNumber(channels[0]);
      }
    } else if (words.is("d")) {
      dissolve = Channels.clamp(words.nextNumber(1));
    } else if (words.is("Tr")) {
      transparency = Channels.clamp(words.nextNumber(0));
    } else if (words.is("Ns")) {
      // As Blender turns a roughness into an exponent, backwards.
      glossRoughness = 1 - Channels.clamp(Math.sqrt(words.nextNumber(250) / 1000));
    } else if (words.is("Pr")) {
      roughness = Channels.clamp(words.nextNumber(1));
    } else if (words.is("Pm")) {
      metallic = Channels.clamp(words.nextNumber(0));
    } else if (!MtlMap.slot(words).isEmpty()) {
      MtlMap map = new MtlMap(words);
      maps.put(map.slot, map);
    }
  }

  /** A map replaces its factor: exporters leave the unused one at black or grey. */
  Material read(ModelBuilder model) {
    Map<String, Texture> textures = new LinkedHashMap<>();
    Texture paint = texture("color", model);
    Texture alpha = texture(MtlMap.ALPHA, model);
    boolean isMixed = alpha != null && (paint == null || !paint.name().equals(alpha.name()));
    model.put(textures, "color", isMixed ? withAlpha(paint, alpha) : paint);
    for (String slot : UNMIXED) {
      model.put(textures, slot, texture(slot, model));
    }
    Texture rough = texture("roughness", model);
    Texture gloss = rough == null ? texture(MtlMap.GLOSS, model) : null;
    Texture metal = texture(MtlMap.METAL, model);
    model.put(textures, "roughness", roughAndMetal(rough, gloss, metal));
    if (mappings.isEmpty()) {
      mappings.add(MtlMap.mapping(new double[] {1, 1}, new double[2]));
    }
    boolean isUnused = maps.containsKey("color") && color[0] + color[1] + color[2] == 0;
    float[] base = Channels.clamp(paint == null && !isUnused ? color : new double[] {1, 1, 1, 1});
    base[3] = opacity();
    MtlMap normal = maps.get("normal");
    float[] glow = Channels.clamp(emission);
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

  /** Exporters disagree on which end of d and Tr is clear, but none means to show nothing. */
  private float opacity() {
    double opacity = dissolve >= 0 ? dissolve : 1 - transparency;
    return opacity > 0 ? (float) opacity : 1;
  }

  /** An opacity map is grey, or has an alpha of its own. */
  private @Nullable Texture withAlpha(@Nullable Texture paint, @Nullable Texture alpha) {
    return darkroom.mix(
        "colour and opacity",
        paint,
        alpha,
        (texel, mask) -> {
          int own = mask >>> 24;
          return (texel & 0xffffff) | ((own < 255 ? own : (mask >> 8) & 255) << 24);
        });
  }

  /** A grey roughness map will do as it is, unless its blue would be taken for metalness. */
  private @Nullable Texture roughAndMetal(
      @Nullable Texture rough, @Nullable Texture gloss, @Nullable Texture metal) {
    if (gloss == null && metal == null && metallic == 0) {
      return rough;
    }
    int inversion = gloss == null ? 0 : 0xff00;
    return darkroom.mix(
        gloss == null ? "roughness and metal" : "gloss and metal",
        gloss == null ? rough : gloss,
        metal,
        (first, second) -> 0xff0000ff | ((first & 0xff00) ^ inversion) | (second & 0xff0000));
  }

  /** Null if there is none, or if it cannot be used. */
  private @Nullable Texture texture(String slot, ModelBuilder model) {
    MtlMap map = maps.get(slot);
    if (map == null || map.path.isEmpty()) {
      return null;
    }
    NamedBytes file = folder.note(map.path, folder.findImage(map.path));
    if (file == null || file.bytes().length == 0) {
      model.warnOfMissing(map.path);
      return null;
    }
    ImageSize.checkSize(file.bytes(), file.name());
    int set = map.mapping().enter(mappings, map.path, model);
    return set < 0 ? null : new Texture(file.name(), file.bytes(), map.wrap, map.wrap, false, set);
  }
}
