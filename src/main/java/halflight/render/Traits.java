package halflight.render;

import halflight.shading.Declarations;
import java.util.List;

/** The facts of a part that its programs are specialised by. */
final class Traits {
  private static final List<String> UV_SETS = List.of("vUv", "vMoreUvs.xy", "vMoreUvs.zw");

  boolean isCutOut;
  boolean isTwoSided;

  /** It counts as a cut-out too, for its depth and its shadow. */
  boolean isBlended;

  boolean isUnlit;
  boolean isBall;

  /** Whether its colour map is the one in its file. */
  boolean hasOwnColor;

  /** Two bits for each of {@link Textures#MAPS}: 0 without that map, else its UV set plus one. */
  private int maps;

  void addMap(String slot, int uvSet) {
    maps |= (uvSet + 1) << (2 * Textures.MAPS.indexOf(slot));
  }

  /** Equal for equal traits, and far quicker to make than their constants. */
  int key() {
    int key = maps;
    for (boolean flag :
        new boolean[] {isCutOut, isTwoSided, isBlended, isUnlit, isBall, hasOwnColor}) {
      key = 2 * key + (flag ? 1 : 0);
    }
    return key;
  }

  /** As GLSL. */
  String constants() {
    StringBuilder text =
        new StringBuilder()
            .append(Declarations.flag("is_cut_out", isCutOut))
            .append(Declarations.flag("is_two_sided", isTwoSided))
            .append(Declarations.flag("is_blended", isBlended))
            .append(Declarations.flag("is_unlit", isUnlit))
            .append(Declarations.flag("is_ball", isBall))
            .append(Declarations.flag("has_own_color", hasOwnColor));
    for (int i = 0; i < Textures.MAPS.size(); i++) {
      String slot = Textures.MAPS.get(i);
      int map = (maps >> (2 * i)) & 3;
      text.append(Declarations.flag("has_" + slot + "_map", map > 0));
      text.append("#define " + slot + "Uv " + UV_SETS.get(Math.max(map - 1, 0)) + "\n");
    }
    return text.toString();
  }
}
