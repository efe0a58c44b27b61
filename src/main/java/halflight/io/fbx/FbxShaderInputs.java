package halflight.io.fbx;

import halflight.io.fbx.document.FbxObject;
import halflight.io.fbx.document.FbxRecord;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A material's values and textures by plain names. FBX's own Phong inputs keep theirs, such as
 * {@code DiffuseColor}. Those of the shaders of Maya and 3ds Max are reduced to a bare word in
 * lower case: {@code Maya|TEX_color_map} is {@code color}, and {@code 3dsMax|Parameters|base_color}
 * is {@code basecolor}.
 */
final class FbxShaderInputs {
  private final FbxObject material;
  private final Map<String, FbxRecord> values = new HashMap<>();
  private final Map<String, FbxObject> textures = new HashMap<>();

  FbxShaderInputs(FbxObject material) {
    this.material = material;
    material.properties.forEach(
        (name, property) -> {
          if (property.value(FbxObject.FIRST_VALUE) instanceof Number) {
            values.putIfAbsent(plain(name), property);
          }
        });
    for (FbxObject.Link link : material.sources) {
      if (isTexture(link.object())) {
        String name = plain(link.property());
        boolean isSuffixed = name.endsWith("map");
        String input = isSuffixed ? name.substring(0, name.length() - 3) : name;
        // Maya and 3ds Max each have a switch beside a map.
        if (number(1, "use" + input + "map", input + "mapon") != 0) {
          textures.putIfAbsent(input, link.object());
        }
      }
    }
  }

  static boolean isTexture(FbxObject object) {
    return object.is("Texture", "") || object.is("LayeredTexture", "");
  }

  /** Whether it states one of these itself. */
  boolean has(String... names) {
    for (String name : names) {
      if (values.containsKey(name)) {
        return true;
      }
    }
    return false;
  }

  double number(double fallback, String... names) {
    return value(names).number(FbxObject.FIRST_VALUE, fallback);
  }

  /** One number stands for a grey. */
  double[] color(double fallback, String... names) {
    FbxRecord value = value(names);
    double red = value.number(FbxObject.FIRST_VALUE, fallback);
    return new double[] {
      red,
      value.number(FbxObject.FIRST_VALUE + 1, red),
      value.number(FbxObject.FIRST_VALUE + 2, red)
    };
  }

  /** On the first of these inputs that has one. */
  @Nullable FbxObject texture(String... names) {
    for (String name : names) {
      if (textures.containsKey(name)) {
        return textures.get(name);
      }
    }
    return null;
  }

  /** The first that it states, or else the file's default for the last. */
  private FbxRecord value(String... names) {
    for (String name : names) {
      FbxRecord value = values.get(name);
      if (value != null) {
        return value;
      }
    }
    return material.property(names[names.length - 1]);
  }

  private static String plain(String property) {
    int bar = property.lastIndexOf('|');
    return bar < 0
        ? property
        : property.substring(bar + 1).replace("TEX_", "").replace("_", "").toLowerCase(Locale.ROOT);
  }
}
