package halflight.e2e.support;

import static halflight.shading.reference.GlslBuiltins.vec3;
import static halflight.shading.reference.MathGlsl.largest;
import static java.lang.Math.toDegrees;

import halflight.mesh.Mesh;
import halflight.shading.reference.Vec3;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A square that faces +Z. A model made of these is simple enough to trace by hand. */
public record Card(Vec3 center, double halfSide) {
  /** It just fills the picture of {@link #BASE_LOOK}. */
  public static final Card WALL = new Card(vec3(0, 0, -1.0 / 3), 2.0 / 3);

  /** With this and the wall, a model's box is already centred and of the size that it is given. */
  public static final Card FRONT = new Card(vec3(0, 0, 1.0 / 3), 0.1);

  public static final Vec3 EYE = vec3(0, 0, 20 - 1.0 / 3);

  /** White Lambert, seen head-on from far off, with no tone map. */
  public static final String BASE_LOOK =
      """
      {'model': 'cards.gltf', 'technique': 'plain', 'plain': {'specular': 0},
       'camera': {'distance': %s, 'fov': %s}, 'display': {'toneMap': 'none', 'ambient': 0},
       'backdrop': {'type': 'transparent'}}"""
          .formatted(EYE.z(), toDegrees(2 * Math.atan(WALL.halfSide / 20)));

  /** The same, filled by a lone square and lit from the eye, so that it shows its own colours. */
  public static final String HEAD_ON =
      """
      {'technique': 'plain', 'plain': {'specular': 0}, 'backdrop': {'type': 'transparent'},
       'camera': {'distance': 20, 'fov': %s}, 'display': {'toneMap': 'none', 'ambient': 0},
       'lights': [{'azimuth': 0, 'elevation': 0, 'intensity': 1, 'shadow': false}]}"""
          .formatted(toDegrees(2 * Math.atan(Math.sqrt(0.5) / 20)));

  /** Where the line from a point along a direction meets it, less than {@code reach} away. */
  public Optional<Vec3> hit(Vec3 from, Vec3 direction, double reach) {
    double distance = (center.z() - from.z()) / direction.z();
    Vec3 point = from.plus(direction.times(distance));
    boolean isInside = largest(point.minus(center).map(Math::abs)) <= halfSide;
    return isInside && distance > 1e-6 && distance < reach ? Optional.of(point) : Optional.empty();
  }

  /** A two-sided glTF model, whose material has this {@code alphaMode}. */
  public static String gltf(List<Card> cards, Vec3 normal, String alphaMode) {
    int count = 6 * cards.size();
    FloatBuffer positions = FloatBuffer.allocate(3 * count);
    FloatBuffer normals = FloatBuffer.allocate(3 * count);
    FloatBuffer uvs = FloatBuffer.allocate(2 * count);
    for (Card card : cards) {
      for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
        int right = corner & 1;
        int up = corner >> 1;
        put(positions, card.center.plus(vec3(2 * right - 1, 2 * up - 1, 0).times(card.halfSide)));
        put(normals, normal);
        uvs.put((float) right).put(1f - up);
      }
    }
    int[] indices = IntStream.range(0, count).toArray();
    Mesh mesh =
        new Mesh(
            positions.array(), normals.array(), uvs.array(), new byte[0], new byte[0], indices);
    return GltfText.of(mesh, "'doubleSided': true, 'alphaMode': '" + alphaMode + "'");
  }

  public static String gltf(List<Card> cards) {
    return gltf(cards, vec3(0, 0, 1), "OPAQUE");
  }

  private static void put(FloatBuffer floats, Vec3 v) {
    floats.put((float) v.x()).put((float) v.y()).put((float) v.z());
  }
}
