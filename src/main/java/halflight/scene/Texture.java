package halflight.scene;

/**
 * A map that a model brings.
 *
 * @param name a built-in map's name; or, unique to the image within its model, a label for warnings
 * @param file an image that browsers decode. It is empty for a built-in map, and in a scene for one
 *     that is missing or damaged
 * @param wrapU a WebGL wrap mode, as in glTF
 * @param isNearest whether it is magnified with nearest filtering
 * @param uvSet the n of the {@code TEXCOORD_n} that it reads. A merged mesh has sets 0 to 2
 * @param uvTransform the factors of u, v and 1 in the u that it reads, then in the v. Merging
 *     applies it to the mesh
 */
public record Texture(
    String name,
    byte[] file,
    int wrapU,
    int wrapV,
    boolean isNearest,
    int uvSet,
    double[] uvTransform) {
  public static final int REPEAT = 10497;
  public static final int CLAMP = 33071;
  public static final int MIRROR = 33648;

  public Texture(String name, byte[] file, int wrapU, int wrapV, boolean isNearest, int uvSet) {
    this(name, file, wrapU, wrapV, isNearest, uvSet, new double[] {1, 0, 0, 0, 1, 0});
  }

  public Texture(String name, byte[] file, int wrapU, int wrapV) {
    this(name, file, wrapU, wrapV, false, 0);
  }

  public static Texture builtIn(String name) {
    return new Texture(name, new byte[0], REPEAT, REPEAT);
  }

  /** Another image, sampled as this one is. */
  public Texture withImage(String otherName, byte[] otherFile) {
    return new Texture(otherName, otherFile, wrapU, wrapV, isNearest, uvSet, uvTransform);
  }

  /** The same image, on a set of UVs that needs no transform. */
  public Texture withUvSet(int set) {
    return new Texture(name, file, wrapU, wrapV, isNearest, set);
  }
}
