package halflight.scene;

/**
 * A map that a model brings.
 *
 * @param name a built-in map's name; or, unique to the image within its model, a label for warnings
 * @param file an image that browsers decode; empty for a built-in map
 * @param wrapU a WebGL wrap mode, as in glTF
 * @param isBlocky whether its texels are shown as squares from close by
 * @param uvSet 0 for the mesh's UVs; 1 or 2 for a set of its further ones
 */
public record Texture(String name, byte[] file, int wrapU, int wrapV, boolean isBlocky, int uvSet) {
  public static final int REPEAT = 10497;
  public static final int CLAMP = 33071;
  public static final int MIRROR = 33648;

  public Texture(String name, byte[] file, int wrapU, int wrapV) {
    this(name, file, wrapU, wrapV, false, 0);
  }

  public static Texture builtIn(String name) {
    return new Texture(name, new byte[0], REPEAT, REPEAT);
  }

  /** Another image, sampled as this one is. */
  public Texture withImage(String otherName, byte[] otherFile) {
    return new Texture(otherName, otherFile, wrapU, wrapV, isBlocky, uvSet);
  }

  public Texture withUvSet(int set) {
    return new Texture(name, file, wrapU, wrapV, isBlocky, set);
  }
}
