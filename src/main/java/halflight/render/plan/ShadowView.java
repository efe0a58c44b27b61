package halflight.render.plan;

import halflight.look.Light;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * How one light sees the casters: through one face that just holds them, or, from in among them,
 * through the six faces of a cube laid out three by two.
 */
public final class ShadowView {
  public static final int CUBE_FACES = 6;

  /** Wider than 90°, so that a filter near a face's edge stays on that face. */
  private static final float CUBE_HALF_SIDE = 1.43f;

  /** From the world to each face's clip space. */
  public final Matrix4f[] faces = new Matrix4f[CUBE_FACES];

  public int faceCount = 1;

  /** Half a face's width in the world, at a clip-space w of 1. */
  public float halfSide = 1;

  private final Vector3f place = new Vector3f();
  private final Vector3f last = new Vector3f();
  private final Vector3f forward = new Vector3f();
  private final Matrix4f scratch = new Matrix4f();
  private boolean wasLocal;

  ShadowView() {
    for (int i = 0; i < CUBE_FACES; i++) {
      faces[i] = new Matrix4f();
    }
  }

  /**
   * Aims at casters within {@code radius} of {@code center}. Returns whether the light has moved.
   */
  boolean follow(Light light, double seconds, Vector3f center, float radius) {
    if (light.isLocal) {
      light.positionAt(seconds, place);
    } else {
      light.directionAt(seconds, place).add(center);
    }
    float distance = forward.set(center).sub(place).length();
    faceCount = light.isLocal && distance < 1.25f * radius ? CUBE_FACES : 1;

    if (!light.isLocal) {
      halfSide = radius;
      aim(faces[0].setOrtho(-radius, radius, -radius, radius, 1 - radius, 1 + radius));
    } else if (faceCount == 1) {
      halfSide = radius / (float) Math.sqrt(distance * distance - radius * radius);
      aim(perspective(faces[0], distance - radius, distance + radius));
    } else {
      halfSide = CUBE_HALF_SIDE;
      for (int face = 0; face < CUBE_FACES; face++) {
        float sign = 1 - 2 * (face % 2);
        forward.set(face / 2 == 0 ? sign : 0, face / 2 == 1 ? sign : 0, face / 2 == 2 ? sign : 0);
        aim(perspective(faces[face], 0.01f, distance + radius));
      }
    }
    boolean hasMoved =
        place.x != last.x || place.y != last.y || place.z != last.z || wasLocal != light.isLocal;
    last.set(place);
    wasLocal = light.isLocal;
    return hasMoved;
  }

  /** A face's width in texels, in a layer of this size. */
  public int faceSize(int layerSize) {
    return faceCount == 1 ? layerSize : layerSize / 3;
  }

  public static int column(int face) {
    return face % 3;
  }

  public static int row(int face) {
    return face / 3;
  }

  /** From the world to a face's place in a layer of this size, and to its depth, all 0 to 1. */
  public Matrix4f toTexture(int face, int layerSize, Matrix4f into) {
    float half = 0.5f * faceSize(layerSize) / layerSize;
    into.scaling(half, half, 0.5f);
    into.setTranslation((2 * column(face) + 1) * half, (2 * row(face) + 1) * half, 0.5f);
    return into.mul0(faces[face]);
  }

  private Matrix4f perspective(Matrix4f into, float near, float far) {
    float edge = halfSide * near;
    return into.setFrustum(-edge, edge, -edge, edge, near, far);
  }

  private void aim(Matrix4f projection) {
    float sideways = Math.abs(forward.y) > 0.999f * forward.length() ? 1 : 0;
    projection.mul0(
        scratch.setLookAt(
            place.x,
            place.y,
            place.z,
            place.x + forward.x,
            place.y + forward.y,
            place.z + forward.z,
            sideways,
            1 - sideways,
            0));
  }
}
