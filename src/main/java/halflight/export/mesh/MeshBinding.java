package halflight.export.mesh;

import halflight.export.text.Literals;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.scene.Texture;
import java.util.Arrays;
import java.util.List;

/**
 * What a part's materials must know of its meshes. {@code exports/layout.md} sets that out.
 *
 * @param materialName of its material in the exported GLB, where no other has it
 * @param sourceMaterialName of its material in the user's own file; empty if it has none
 * @param layouts as in {@link SourcePart}
 * @param bakeUvSet the n of the {@code TEXCOORD_n} that finds a vertex in the map of bakes
 * @param isBakedInUvs whether that is one of the model's own. If not, the next set holds thickness
 *     and occlusion
 * @param bodyMap the path of an ordinary map of those two; empty unless {@code isBakedInUvs}
 * @param bodyMapThickness what full green stands for there, as a share of the model's diagonal
 */
public record MeshBinding(
    String materialName,
    String sourceMaterialName,
    MeshSpace space,
    List<Texture> layouts,
    int bakeUvSet,
    boolean isBakedInUvs,
    String bodyMap,
    double bodyMapThickness) {

  private static final double[] UNTRANSFORMED = Texture.builtIn("").uvTransform();

  public boolean isPosed() {
    return space.isPosed();
  }

  /** The set whose x and y are thickness and occlusion; −1 if there is none. */
  public int bodyUvSet() {
    return isBakedInUvs ? -1 : bakeUvSet + 1;
  }

  /** The file's set and transform behind one of the merged part's UV sets. */
  public Texture layout(int set) {
    return layouts.get(set < layouts.size() ? set : 0);
  }

  public static boolean isTransformed(Texture layout) {
    return !Arrays.equals(layout.uvTransform(), UNTRANSFORMED);
  }

  /** All of this that a shader's code may depend on. */
  public String shaderKey() {
    StringBuilder key = new StringBuilder().append(bakeUvSet).append(isBakedInUvs);
    for (int set = 0; set < 3; set++) {
      key.append(layout(set).uvSet()).append(transformed(set, " "));
    }
    return key.toString();
  }

  /**
   * Adds each component by its name, with the names as JSON strings, and what follows from them.
   */
  public TemplateFields putInto(TemplateFields fields) {
    return fields
        .put("quotedMaterialName", SafeText.quoted(materialName))
        .put("quotedSourceMaterialName", SafeText.quoted(sourceMaterialName))
        .put("isPosed", isPosed())
        .put("isBakedInUvs", isBakedInUvs)
        .put("bakeUvSet", bakeUvSet)
        .put("bodyUvSet", bodyUvSet())
        .put("bodyMap", bodyMap)
        .put("bodyMapThickness", bodyMapThickness)
        .put("uvSet0", layout(0).uvSet())
        .put("uvSet1", layout(1).uvSet())
        .put("uvSet2", layout(2).uvSet())
        .put("firstUvs", transformed(0, "uv"))
        .put("secondUvs", transformed(1, "second"))
        .put("thirdUvs", transformed(2, "third"))
        .put("tileColumns", (double) VertexBakes.COLUMNS)
        .put("tileRows", (double) VertexBakes.rows(isPosed(), isBakedInUvs));
  }

  /** In GLSL. */
  private String transformed(int set, String uv) {
    double[] m = layout(set).uvTransform();
    return isTransformed(layout(set))
        ? (uv + ".x * vec2(" + Literals.numbers(m[0], m[3]) + ") + ")
            + (uv + ".y * vec2(" + Literals.numbers(m[1], m[4]) + ") + ")
            + ("vec2(" + Literals.numbers(m[2], m[5]) + ")")
        : uv;
  }
}
