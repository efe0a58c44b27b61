package halflight.io.fbx;

import halflight.color.Unorm;
import halflight.io.fbx.document.FbxDocument;
import halflight.io.fbx.document.FbxObject;
import halflight.io.file.NamedBytes;
import halflight.io.format.ReadContext;
import halflight.io.image.MapInspector;
import halflight.io.image.SeparateMaps;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One material, put in glTF's terms. A physically based shader's input counts before the Phong one
 * that its exporter writes beside it, and a map replaces the value of its input.
 */
final class FbxMaterial {
  /** Of layers and of wrappers such as 3ds Max's Normal Bump. It also ends a cycle of them. */
  private static final int MAX_WRAPPERS = 8;

  final Material material;

  /** The names of the UV sets that its maps read, by the numbers that they have in the maps. */
  final Map<Integer, String> uvSets = new HashMap<>();

  private final FbxShaderInputs inputs;
  private final FbxImages images;
  private final ReadContext context;
  private final List<String> meshUvSets;
  private final Map<String, Texture> maps = new LinkedHashMap<>();
  private final boolean isPhysical;
  private final boolean isLambert;

  /** From version 2.8 on, Blender writes its Principled shader into Phong's inputs. */
  private final boolean isPrincipled;

  /** {@code meshUvSets} are the names of those of the first mesh that uses it. */
  FbxMaterial(
      FbxObject object,
      FbxDocument file,
      FbxImages images,
      ReadContext context,
      List<String> meshUvSets) {
    this.images = images;
    this.context = context;
    this.meshUvSets = meshUvSets;
    inputs = new FbxShaderInputs(object);
    isPhysical = inputs.has("basecolor");
    isLambert = object.data.child("ShadingModel").text(0).equalsIgnoreCase("lambert");
    isPrincipled = file.isFromBlender() && !file.creator.contains(") - 2.7");
    material = read();
  }

  private Material read() {
    Texture colorMap = texture("basecolor", "color", "DiffuseColor");
    Texture alpha =
        isPhysical && inputs.number(0, "useopacitymap") != 0 && inputs.texture("opacity") == null
            ? colorMap
            : texture(
                "opacity",
                "geometryopacity",
                "cutout",
                "alpha",
                "TransparentColor",
                "TransparencyFactor");
    // Blender reads such a map back by its alpha, so a grey one needs a name that says what it is.
    boolean mayBeGrey =
        !isPrincipled
            || (alpha != null
                && SeparateMaps.isNamed(alpha.name(), "opac", "alpha", "mask", "trans", "cut"));
    put("color", SeparateMaps.colorAndOpacity(context.converter(), colorMap, alpha, mayBeGrey));
    put("normal", texture("normal", "norm", "NormalMap"));
    put(MapInspector.BUMP, texture("normalcamera", "geometrynormal", "bump", "Bump"));
    put("height", texture("displacement", "DisplacementColor"));
    put(
        "specular",
        texture("specularcolor", "reflcolor", "specular", "SpecularColor", "SpecularFactor"));
    put("occlusion", texture("ao", "ambientocclusion"));
    float[] base = baseColor(colorMap != null, alpha != null);
    float[] emission = emission();
    float[] roughAndMetal = roughAndMetal();
    return new Material(
        base,
        roughAndMetal[1],
        roughAndMetal[0],
        /* normalScale= */ 1,
        alpha != null || base[3] < 1 ? 0.5f : 0,
        /* doubleSided= */ true,
        maps,
        new Material.Extras(
            emission, /* occlusion= */ 1, /* isBlended= */ base[3] < 1, /* isUnlit= */ false));
  }

  private float[] baseColor(boolean hasMap, boolean hasAlphaMap) {
    double[] color = inputs.color(0.8, "basecolor", "DiffuseColor");
    double weight =
        isPhysical ? inputs.number(1, "base", "baseweight") : inputs.number(1, "DiffuseFactor");
    // Exporters leave the colour under a map at black, and the map may be missing.
    boolean isPlaceholder =
        inputs.texture("basecolor", "color", "DiffuseColor") != null
            && color[0] + color[1] + color[2] == 0;
    float[] base = {1, 1, 1, hasAlphaMap ? 1 : opacity()};
    for (int i = 0; i < 3 && !hasMap && !isPlaceholder; i++) {
      base[i] = Unorm.clamp(color[i] * weight);
    }
    return base;
  }

  /** Exporters disagree on which end is clear, but none means to show nothing. */
  private float opacity() {
    double clear =
        mean(inputs.color(0, "TransparentColor")) * inputs.number(0, "TransparencyFactor");
    double opacity =
        isPhysical
            ? mean(inputs.color(1, "opacity", "geometryopacity"))
                * (1 - inputs.number(0, "transparency", "transmission", "transmissionweight"))
            : inputs.has("Opacity") ? inputs.number(1, "Opacity") : 1 - clear;
    return opacity > 0 ? Unorm.clamp(opacity) : 1;
  }

  /** 3ds Max and Maya can have a map on its weight, which counts unless its colour has one too. */
  private float[] emission() {
    String[] colors = {"emissioncolor", "emitcolor", "emissive", "EmissiveColor"};
    String[] weights = {"emission", "emissionweight", "emissiveintensity", "emissionluminance"};
    boolean hasColorMap = inputs.texture(colors) != null;
    boolean hasWeightMap = inputs.texture(weights) != null;
    double weight = hasWeightMap ? 1 : Math.min(1, inputs.number(1, weights));
    double strength = isPhysical ? weight : inputs.number(1, "EmissiveFactor");
    put("emission", strength > 0 ? texture(hasColorMap ? colors : weights) : null);
    float[] emission = new float[3];
    boolean hasLostMap = (hasColorMap || hasWeightMap) && !maps.containsKey("emission");
    double[] color = inputs.color(0, colors);
    for (int i = 0; i < 3 && !hasLostMap; i++) {
      emission[i] =
          (hasColorMap ? 1 : Unorm.clamp(color[i])) * (float) Math.max(0, Math.min(strength, 1000));
    }
    return emission;
  }

  /** Adds the map of roughness and metalness, and returns their two factors. */
  private float[] roughAndMetal() {
    double roughness = inputs.number(0.5, "specularroughness", "roughness", "glossiness");
    double metallic = inputs.number(0, "metalness", "metallic", "basemetalness");
    Texture rough =
        texture("specularroughness", "roughness", "glossiness", "ShininessExponent", "Shininess");
    Texture metal = texture("metalness", "metallic", "basemetalness");
    boolean isGloss =
        inputs.number(inputs.has("glossiness") ? 1 : 0, "roughnessinv", "useglossiness") == 1;
    double exponent = Math.max(0, inputs.number(20, "Shininess", "ShininessExponent"));
    if (isPhysical) {
      roughness = isGloss ? 1 - roughness : roughness;
    } else if (isPrincipled) {
      roughness = 1 - Math.sqrt(exponent) / 10;
      metallic = inputs.number(0, "ReflectionFactor");
      metal = texture("ReflectionFactor");
    } else {
      // The width of a Blinn-Phong lobe, of which roughness is the square root. Lambert has none.
      roughness = isLambert ? 1 : Math.sqrt(Math.sqrt(2 / (exponent + 2)));
      isGloss =
          rough != null
              && inputs.texture("ShininessExponent", "Shininess") != null
              && !SeparateMaps.isNamed(rough.name(), "rough");
    }
    put(
        "roughness",
        SeparateMaps.roughnessAndMetal(context.converter(), rough, isGloss, metal, metallic > 0));
    return new float[] {
      rough == null ? Unorm.clamp(roughness) : 1, metal == null ? Unorm.clamp(metallic) : 1
    };
  }

  /** Of the first of these inputs that has one; null if none has, or its image cannot be had. */
  private @Nullable Texture texture(String... names) {
    FbxObject texture = inputs.texture(names);
    for (int depth = 0; texture != null && images.path(texture).isEmpty(); depth++) {
      texture = depth < MAX_WRAPPERS ? inner(texture) : null;
    }
    if (texture == null) {
      return null;
    }
    NamedBytes image = images.take(images.path(texture), context);
    if (image.bytes().length == 0) {
      return null;
    }
    int uvSet = Math.max(0, meshUvSets.indexOf(texture.text("UVSet")));
    uvSets.putIfAbsent(uvSet, texture.text("UVSet"));
    return new Texture(
        image.name(),
        image.bytes(),
        texture.number("WrapModeU", 0) == 0 ? Texture.REPEAT : Texture.CLAMP,
        texture.number("WrapModeV", 0) == 0 ? Texture.REPEAT : Texture.CLAMP,
        /* isNearest= */ false,
        uvSet,
        uvTransform(texture));
  }

  private @Nullable FbxObject inner(FbxObject wrapper) {
    List<FbxObject> inner = new ArrayList<>();
    for (FbxObject.Link link : wrapper.sources) {
      if (FbxShaderInputs.isTexture(link.object())) {
        inner.add(link.object());
      }
    }
    if (inner.isEmpty()) {
      context.warnings().add("The procedural texture " + wrapper.name + " is left out");
    } else if (inner.size() > 1) {
      context
          .warnings()
          .add("The layers of the texture " + wrapper.name + " are left out, but the first");
    }
    return inner.isEmpty() ? null : inner.get(0);
  }

  /** FBX counts v from the bottom, so it is turned over before the transform and after it. */
  private static double[] uvTransform(FbxObject texture) {
    double[] offset = texture.vector("Translation", 0);
    double[] scale = texture.vector("Scaling", 1);
    double angle = Math.toRadians(texture.vector("Rotation", 0)[2]);
    double uu = scale[0] * Math.cos(angle);
    double uv = -scale[1] * Math.sin(angle);
    double vu = scale[0] * Math.sin(angle);
    double vv = scale[1] * Math.cos(angle);
    // Starting from 0 leaves no negative zero, which would count as a layout of its own.
    return new double[] {uu, 0 - uv, 0 + offset[0] + uv, 0 - vu, vv, 1 - vv - offset[1]};
  }

  private void put(String slot, @Nullable Texture texture) {
    if (texture != null) {
      maps.put(slot, texture);
    }
  }

  private static double mean(double[] color) {
    return (color[0] + color[1] + color[2]) / 3;
  }
}
