package halflight.build.generate.sculpt;

import static halflight.build.generate.Curves.bell;
import static halflight.build.generate.Curves.mix;
import static halflight.build.generate.Curves.smoothstep;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The alien's big shapes, pulled out of the scan. Lengths are centimetres. */
final class AlienForm {
  private AlienForm() {}

  static SculptMesh of(SculptMesh scan) {
    SculptMesh mesh = scan;
    for (int pass = 0; pass < 26; pass++) {
      mesh = Coarsening.of(mesh.relaxed(AlienForm::human, 50), 0.2);
    }
    return mesh.warped(AlienForm::warp).relaxed(p -> smoothstep(0, 0.01, human(p)), 30);
  }

  /** 1 on the ears, nose, eyes and mouth. */
  private static double human(Vector3dc p) {
    double ear = within(p, 8.6, 6.6, 0.4, 3.8, 4.8, 3.6);
    double nose = within(p, 0, 6.7, 11, 3, 3.3, 6);
    double eye = within(p, 3.3, 9.2, 8.5, 3, 2.1, 5);
    double mouth = within(p, 0, 2.2, 11, 3.6, 1.9, 4);
    return Math.max(Math.max(ear, nose), Math.max(eye, mouth));
  }

  /** 1 in an ellipsoid and its mirror image, fading to 0 at their surface. */
  private static double within(
      Vector3dc p, double x, double y, double z, double rx, double ry, double rz) {
    double share =
        new Vector3d(Math.abs(p.x()), p.y(), p.z()).sub(x, y, z).div(rx, ry, rz).length();
    return Math.pow(smoothstep(1.15, 0.8, share), 3);
  }

  private static Vector3d warp(Vector3d p) {
    double overBrow = 0.92 * (p.y - 11) - 0.39 * (p.z - 10);
    double underJaw = -0.88 * (p.y + 3) - 0.47 * (p.z - 8);
    double neck = smoothstep(-4, 4, underJaw) * smoothstep(-19, -5, p.y);
    double taper = mix(0.66, 1, smoothstep(-3, 11, p.y)) + 0.2 * smoothstep(-7, -17, p.y);
    double chin = smoothstep(4, -3, p.y) * smoothstep(3, 10, p.z) * smoothstep(4, 0, underJaw);
    double sweep = smoothstep(-4, 19, overBrow) / 0.8;
    Vector3d q = new Vector3d(p);
    q.x *= taper * (1 + 0.2 * bell(overBrow - 7, 6)) * (1 - 0.25 * chin);
    q.z = mix(p.z, 0.5, 0.28 * neck) - 0.6 * chin;
    q.y -= 5 * smoothstep(1, 12, underJaw) + 5 * smoothstep(-14, -21, p.y);
    return q.add(0, 6.2 * sweep, -9.5 * sweep);
  }
}
