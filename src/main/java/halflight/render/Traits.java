package halflight.render;

import halflight.glsl.Declarations;
import halflight.mesh.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The facts of a part that its programs are specialised by. */
final class Traits {
  private static final List<String> UV_SETS = List.of("vUv", "vMoreUvs.xy", "vMoreUvs.zw");

  /** The slots of the maps that it is drawn with. */
  final List<String> slots = new ArrayList<>();

  boolean isCutOut;
  boolean isTwoSided;

  /** It counts as a cut-out too, for its depth and its shadow. */
  boolean isBlended;

  boolean isUnlit;
  boolean isBall;

  /** Whether its colour map is the one in its file. */
  boolean hasOwnColor;

  /** As GLSL. The maps in the part's file say which UVs each slot is read by. */
  String constants(Map<String, Texture> own) {
    StringBuilder text =
        new StringBuilder()
            .append(Declarations.flag("is_cut_out", isCutOut))
            .append(Declarations.flag("is_two_sided", isTwoSided))
            .append(Declarations.flag("is_blended", isBlended))
            .append(Declarations.flag("is_unlit", isUnlit))
            .append(Declarations.flag("is_ball", isBall))
            .append(Declarations.flag("has_own_color", hasOwnColor));
    for (String slot : Textures.MAPS) {
      Texture texture = own.get(slot);
      text.append(Declarations.flag("has_" + slot + "_map", slots.contains(slot)));
      text.append(
          "#define " + slot + "Uv " + UV_SETS.get(texture == null ? 0 : texture.uvSet()) + "\n");
    }
    return text.toString();
  }
}
