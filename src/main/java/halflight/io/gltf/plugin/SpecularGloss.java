package halflight.io.gltf.plugin;

import halflight.color.SrgbTables;
import halflight.color.Unorm;
import halflight.io.gltf.document.GltfObject;
import halflight.io.image.TextureConverter;
import halflight.scene.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * KHR_materials_pbrSpecularGlossiness, turned into metallic-roughness. The metalness is the one at
 * which a single base colour gives both the diffuse and the specular brightness.
 */
final class SpecularGloss {
  private static final double DIELECTRIC = 0.04;

  private final GltfObject json;
  private final float[] diffuseFactor;
  private final float[] specularFactor;
  private final double glossFactor;

  /** Linear, of the texel that was last solved. */
  private final double[] diffuse = new double[3];

  private final double[] specular = new double[3];
  private final double[] base = new double[3];

  SpecularGloss(GltfObject json) {
    this.json = json;
    diffuseFactor = Unorm.clamp(json.numbers("diffuseFactor", 1, 1, 1, 1));
    specularFactor = Unorm.clamp(json.numbers("specularFactor", 1, 1, 1));
    glossFactor = Unorm.clamp(json.number("glossinessFactor", 1));
  }

  GltfObject glossReference() {
    return json.child("specularGlossinessTexture");
  }

  /** The members of a pbrMetallicRoughness. What the mixed maps hold is left out of the factors. */
  Map<String, Object> asMetal() {
    double metallic = solve(-1, -1);
    boolean isMixed = isMixed();
    Map<String, Object> metal = new HashMap<>();
    double[] color = isMixed ? new double[] {1, 1, 1} : base;
    metal.put("baseColorFactor", List.of(color[0], color[1], color[2], (double) diffuseFactor[3]));
    metal.put("metallicFactor", isMixed ? 1 : metallic);
    metal.put("roughnessFactor", isMixed ? 1 : 1 - glossFactor);
    metal.put("baseColorTexture", json.child("diffuseTexture").members());
    return metal;
  }

  /** Replaces the colour map, and adds one of roughness and metalness. */
  void mixMaps(Map<String, Texture> maps, @Nullable Texture gloss, TextureConverter converter) {
    if (isMixed()) {
      Texture plain = maps.get("color");
      Texture color = converter.mix(json.path() + " colour", plain, gloss, this::color);
      Texture rough = converter.mix(json.path() + " roughness", plain, gloss, this::roughness);
      if (color != null && rough != null) {
        maps.put("color", color);
        maps.put("roughness", rough);
      }
    }
  }

  /** A dielectric whose only map is its colour needs no new ones. */
  private boolean isMixed() {
    return glossReference().has("index")
        || (json.child("diffuseTexture").has("index") && brightness(specularFactor) > DIELECTRIC);
  }

  private int color(int diffuseTexel, int glossTexel) {
    solve(diffuseTexel, glossTexel);
    int texel = diffuseTexel & 0xff000000;
    for (int i = 0; i < 3; i++) {
      texel |= (SrgbTables.encode(base[i]) & 255) << (8 * i);
    }
    return texel;
  }

  private int roughness(int diffuseTexel, int glossTexel) {
    int metal = Unorm.toByte(solve(diffuseTexel, glossTexel)) & 255;
    int rough = Unorm.toByte(1 - glossFactor * (glossTexel >>> 24) / 255) & 255;
    return 0xff0000ff | (metal << 16) | (rough << 8);
  }

  /** Leaves the base colour, and returns the metalness. */
  private double solve(int diffuseTexel, int glossTexel) {
    double strongest = 0;
    double diffuseLevel = 0;
    double specularLevel = 0;
    for (int i = 0; i < 3; i++) {
      diffuse[i] = diffuseFactor[i] * SrgbTables.decode(diffuseTexel >> (8 * i));
      specular[i] = specularFactor[i] * SrgbTables.decode(glossTexel >> (8 * i));
      strongest = Math.max(strongest, specular[i]);
      diffuseLevel += diffuse[i] / 3;
      specularLevel += specular[i] / 3;
    }
    // With base colour c and metalness m:
    // diffuse · kept = c (1 − m), and specular = 0.04 (1 − m) + c m.
    double kept = (1 - strongest) / (1 - DIELECTRIC);
    double b = diffuseLevel * kept + specularLevel - 2 * DIELECTRIC;
    double c = DIELECTRIC - specularLevel;
    double metallic =
        c >= 0 ? 0 : Unorm.clamp((Math.sqrt(b * b - 4 * DIELECTRIC * c) - b) / (2 * DIELECTRIC));
    for (int i = 0; i < 3; i++) {
      double reflected = specular[i] - DIELECTRIC * (1 - metallic);
      base[i] = metallic == 0 ? diffuse[i] : Unorm.clamp(diffuse[i] * kept + reflected);
    }
    return metallic;
  }

  private static double brightness(float[] color) {
    return (color[0] + color[1] + color[2]) / 3;
  }
}
