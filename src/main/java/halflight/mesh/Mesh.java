package halflight.mesh;

/**
 * Counter-clockwise triangles over one set of vertices. An attribute that the mesh lacks is an
 * empty array.
 *
 * @param positions xyz, Y up; a model is centred on its box, and half the box's diagonal is 1
 * @param normals xyz, of unit length; never absent
 * @param uvs uv, from the image's top left as in glTF
 * @param colors unsigned RGBA: a tint, sRGB with linear alpha
 * @param sway four unsigned bytes: the weights of the wind's slow sway, of a branch's bob and of a
 *     leaf's flutter, then the branch's phase in turns
 * @param indices three to a triangle
 * @param moreUvs uv of a second set and uv of a third, for maps that lie otherwise than the colour
 * @param tangents as in glTF: xyz, of unit length, along the u of the normal map, or else of the
 *     first set; then the sign that turns normal × tangent up the image. The xyz are 0 where a part
 *     has none
 */
public record Mesh(
    float[] positions,
    float[] normals,
    float[] uvs,
    byte[] colors,
    byte[] sway,
    int[] indices,
    float[] moreUvs,
    float[] tangents) {

  public Mesh(
      float[] positions, float[] normals, float[] uvs, byte[] colors, byte[] sway, int[] indices) {
    this(positions, normals, uvs, colors, sway, indices, new float[0], new float[0]);
  }

  /** Only what a bake reads. It reads no normals, so the positions stand in for them. */
  public static Mesh forRays(float[] positions, float[] uvs, int[] indices) {
    return new Mesh(positions, positions, uvs, new byte[0], new byte[0], indices);
  }

  public int vertexCount() {
    return positions.length / 3;
  }
}
