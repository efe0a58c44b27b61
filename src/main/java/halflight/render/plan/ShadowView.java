package halflight.render.plan;

import halflight.look.Light;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * How one light sees the casters: through one face that just holds them, or, from in among them,
 * through the six faces of a cube laid out three by two.
 */
public final class ShadowView {
  public static final int CUBE_FACES = 6;

  /** In the casters' radii. */
  private static final float NEAREST_FOR_ONE_FACE = 1.25f;

  /** Wider than 90°, so that a filter near a face's edge stays on that face. */
  private static final float CUBE_HALF_SIDE = 1.43f;

  /** A light of this radius, about 5° wide, blurs a shadow by more than a coarse texel. */
  private static final double SOFT_RADIUS = 0.04;

  /** The share of a light's radius that a still jitters over. */
  private static final double JITTERED = 0.89;

  /**
   * Skin's ramp colours only the part of a penumbra that is filtered, so there that is most of it.
   */
  private static final double JITTERED_ON_SKIN = 0.5;

  /** From the world to each face's clip space. */
  public final Matrix4f[] faces = new Matrix4f[CUBE_FACES];

  public int faceCount = 1;

  /** Half a face's width in the world, at a clip-space w of 1. */
  public float halfSide = 1;

  /**
   * The mipmap level that it is drawn to: 1, at half size, for a draft with a soft light, with
   * wind, or with scattering, which blurs a shadow.
   */
  public int level;

  /** The radius of light that the filter must stand for. */
  public double softness;

  private final Vector3f place = new Vector3f();
  private final Vector3f jittered = new Vector3f();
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
   * Aims at the casters, for a sample of a still or a moving frame. Returns whether the light has
   * moved. A sample jitters over a share of the light's radius, and leaves the rest to the filter.
   */
  boolean follow(
      Light light, ScenePlan plan, double seconds, @Nullable Jitter jitter, boolean isDraft) {
    Vector3f center = plan.casterCenter;
    float radius = plan.casterRadius;
    if (light.isLocal) {
      light.positionAt(seconds, place).sub(center);
    } else {
      light.directionAt(seconds, place);
    }
    softness = light.radius;
    // From among the casters, a lamp's width is no one angle.
    if (jitter != null && (!light.isLocal || place.length() >= NEAREST_FOR_ONE_FACE * radius)) {
      double share = plan.hasSkin ? JITTERED_ON_SKIN : JITTERED;
      swing(jitter, share * light.radius);
      softness *= Math.sqrt(1 - share * share);
    }
    int lastLevel = level;
    level = isDraft && (light.radius > SOFT_RADIUS || plan.hasWind || plan.hasScattering) ? 1 : 0;
    return aimFromPlace(light.isLocal, center, radius) || level != lastLevel;
  }

  /** Looks straight up at the casters. Returns whether they have moved. */
  boolean lookUp(Vector3f center, float radius) {
    place.set(0, -1, 0);
    return aimFromPlace(false, center, radius);
  }

  /** Swings the place about the origin, by up to this angle. */
  private void swing(Jitter jitter, double angle) {
    float length = place.length();
    Vector3f across = isUpright(place) ? forward.set(1, 0, 0) : forward.set(place.z, 0, -place.x);
    Vector3f upward =
        place.cross(across, jittered).normalize((float) (jitter.onLight(1) * angle * length));
    across.normalize((float) (jitter.onLight(0) * angle * length));
    place.add(across).add(upward).normalize(length);
  }

  private static boolean isUpright(Vector3f direction) {
    return Math.abs(direction.y) > 0.999f * direction.length();
  }

  private boolean aimFromPlace(boolean isLocal, Vector3f center, float radius) {
    place.add(center);
    float distance = forward.set(center).sub(place).length();
    faceCount = isLocal && distance < NEAREST_FOR_ONE_FACE * radius ? CUBE_FACES : 1;

    if (!isLocal) {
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
        place.x != last.x || place.y != last.y || place.z != last.z || wasLocal != isLocal;
    last.set(place);
    wasLocal = isLocal;
    return hasMoved;
  }

  /** A face's width in texels, in a layer of this size. */
  public int faceSize(int layerSize) {
    return (layerSize >> level) / (faceCount == 1 ? 1 : 3);
  }

  public static int column(int face) {
    return face % 3;
  }

  public static int row(int face) {
    return face / 3;
  }

  /** From the world to a face's place in a layer of this size, and to its depth, all 0 to 1. */
  public Matrix4f toTexture(int face, int layerSize, Matrix4f into) {
    float half = 0.5f * faceSize(layerSize) / (layerSize >> level);
    into.scaling(half, half, 0.5f);
    into.setTranslation((2 * column(face) + 1) * half, (2 * row(face) + 1) * half, 0.5f);
    return into.mul0(faces[face]);
  }

  private Matrix4f perspective(Matrix4f into, float near, float far) {
    float edge = halfSide * near;
    return into.setFrustum(-edge, edge, -edge, edge, near, far);
  }

  private void aim(Matrix4f projection) {
    float sideways = isUpright(forward) ? 1 : 0;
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
