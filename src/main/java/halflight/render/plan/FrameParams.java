package halflight.render.plan;

import halflight.look.Camera;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The camera, clock and size of one frame. The viewer keeps one and changes it, so a frame
 * allocates none.
 */
public final class FrameParams {

  public Camera camera;
  public double seconds;

  /** For a sample of a still; null for a moving frame. */
  public @Nullable Jitter jitter;

  /**
   * 1 for a draft, which is a moving frame on screen, and falling to 0 as that is refined. A draft
   * takes cheaper ways than a still or a captured picture.
   */
  public float draft;

  public int width = 1;
  public int height = 1;

  /** The part of the picture that is drawn, in pixels: left, bottom, width and height. */
  public int[] tile = {0, 0, 1, 1};

  /** Whether the backdrop is drawn; null leaves that to the Look. */
  public @Nullable Boolean hasBackdrop;

  private final Vector3f eye = new Vector3f();
  private final Matrix4f view = new Matrix4f();

  public FrameParams(Camera camera) {
    this.camera = camera;
  }

  /** Sets the picture's size, and draws all of it. */
  public void resize(int newWidth, int newHeight) {
    width = tile[2] = newWidth;
    height = tile[3] = newHeight;
    tile[0] = tile[1] = 0;
  }

  /** Half the tile's size along x (0) or y (1), where the picture spans −1 to 1. */
  public double tileReach(int axis) {
    return (double) tile[2 + axis] / (axis == 0 ? width : height);
  }

  public double tileMiddle(int axis) {
    double middle = tileReach(axis) * (1 + 2.0 * tile[axis] / tile[2 + axis]) - 1;
    if (jitter == null) {
      return middle;
    }
    // The view leans back by as much as the eye has moved, so what is in focus keeps its place.
    double lean = onLens(axis) / (camera.focus * (axis == 0 ? halfWidth() : halfHeight()));
    return middle - lean + 2 * jitter.inPixel(axis) / (axis == 0 ? width : height);
  }

  /** The camera's, or for a still a point on its lens. */
  public Vector3f eye() {
    return eye.set(camera.eye).fma(onLens(0), camera.right).fma(onLens(1), camera.up);
  }

  private float onLens(int axis) {
    return jitter == null ? 0 : (float) (camera.lensRadius * jitter.onLens(axis));
  }

  /** Half the picture's width, at unit distance. */
  public double halfWidth() {
    return camera.halfSide * width / Math.min(width, height);
  }

  public double halfHeight() {
    return camera.halfSide * height / Math.min(width, height);
  }

  /** The same picture in one piece, shrunk until no side is longer than this. */
  public FrameParams whole(double longestSide) {
    FrameParams small = new FrameParams(camera);
    double scale = Math.min(1, longestSide / Math.max(width, height));
    small.resize((int) Math.ceil(scale * width), (int) Math.ceil(scale * height));
    small.seconds = seconds;
    small.hasBackdrop = hasBackdrop;
    return small;
  }

  /** For the tile, of a scene that lies within {@code radius} of the origin. */
  public Matrix4f viewProjection(float radius, Matrix4f into) {
    return viewProjection(radius, tileMiddle(0), tileMiddle(1), tileReach(0), tileReach(1), into);
  }

  /** The same for a window on the picture: its middle and its reach, from −1 to 1. */
  public Matrix4f viewProjection(
      float radius, double x, double y, double reachX, double reachY, Matrix4f into) {
    Vector3f eye = eye();
    Vector3f back = camera.back;
    Vector3f up = camera.up;
    // The near plane is as far out as is safe, since depth precision grows with its distance.
    float near = Math.max(0.004f, 0.1f * (eye.length() - radius));
    double across = near * halfWidth();
    double upward = near * halfHeight();
    view.setLookAt(
        eye.x, eye.y, eye.z, eye.x - back.x, eye.y - back.y, eye.z - back.z, up.x, up.y, up.z);
    return into.setFrustum(
            (float) (across * (x - reachX)),
            (float) (across * (x + reachX)),
            (float) (upward * (y - reachY)),
            (float) (upward * (y + reachY)),
            near,
            eye.length() + 2 * radius + 5)
        .mul0(view);
  }
}
