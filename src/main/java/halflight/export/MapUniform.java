package halflight.export;

import halflight.export.text.Literals;
import halflight.export.text.TemplateFields;
import halflight.look.Maps;
import halflight.look.param.MapParam;
import halflight.look.param.Param;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.List;

/**
 * An image in one of a material's slots.
 *
 * @param wrapU a WebGL wrap mode, as in {@link Texture}
 * @param isNearest as in {@link Texture}
 * @param uvSet of the merged mesh
 * @param layout has the file's set and transform behind that
 */
public record MapUniform(
    Param slot,
    ExportFile.Image image,
    int wrapU,
    int wrapV,
    boolean isNearest,
    int uvSet,
    Texture layout) {
  /** The slot of a part's bakes, which the vertex stage reads. */
  public static final Param BAKED = slot("baked");

  /**
   * The Look's, then those that only a model's file fills. Shaders ask for a map by its index here.
   */
  public static final List<Param> SLOTS = slots();

  /**
   * Whether its bytes must reach the shader exactly: uncompressed, unscaled and with no mipmaps.
   */
  public boolean isData() {
    return slot == BAKED;
  }

  /** As in {@code map_color}. */
  String name() {
    return "map_" + slot.name();
  }

  /**
   * For a template: {@code name}; {@code number}, which a pass asks for it by; {@code path}; {@code
   * isSrgb}; {@code isNearest}; {@code isData}; the file's {@code texCoord} and {@code
   * uvTransform}; {@code hasMoreUvs}, with their swizzle {@code moreUvs}; {@code wrapU} and {@code
   * wrapV}, each "repeat", "clamp" or "mirror".
   */
  public TemplateFields fields() {
    return new TemplateFields()
        .put("name", name())
        .put("number", SLOTS.indexOf(slot))
        .put("path", image.path())
        .put("isSrgb", isSrgb(slot))
        .put("isNearest", isNearest)
        .put("isData", isData())
        .put("texCoord", layout.uvSet())
        .put("uvTransform", Literals.numbers(layout.uvTransform()))
        .put("hasMoreUvs", uvSet > 0)
        .put("moreUvs", uvSet == 1 ? "xy" : "zw")
        .put("wrapU", wrapName(wrapU))
        .put("wrapV", wrapName(wrapV));
  }

  static String wrapName(int wrap) {
    return wrap == Texture.CLAMP ? "clamp" : wrap == Texture.MIRROR ? "mirror" : "repeat";
  }

  static boolean isSrgb(Param slot) {
    return Material.isColor(slot.name());
  }

  private static List<Param> slots() {
    List<Param> slots = new ArrayList<>(Maps.PARAMS.members());
    for (String name : Material.FILES_OWN_MAPS) {
      slots.add(slot(name));
    }
    slots.add(BAKED);
    return slots;
  }

  private static Param slot(String name) {
    return new MapParam(name, MapParam.Content.COLOR, List.of(Maps.FROM_MODEL), "");
  }
}
