package halflight.build.generate.rig;

import static halflight.build.generate.Curves.smoothstep;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The alien's joints, and how much of its skin follows each. Lengths are centimetres. */
public final class AlienSkeleton {
  public static final String BLINK = "Blink";
  public static final String THROAT = "Throat";
  public static final List<String> MORPHS = List.of(BLINK, THROAT);

  static final String CHEST = "Chest";
  static final String NECK = "Neck";
  public static final String HEAD = "Head";
  static final List<String> FIN_JOINTS = List.of("Top", "Middle", "Bottom");

  private AlienSkeleton() {}

  /** The chest is no joint's parent, so that it can swell alone. */
  public static List<Bone> bones() {
    List<Bone> bones = new ArrayList<>();
    bones.add(new Bone("Root", "", new Vector3d(0, -24, -1)));
    bones.add(new Bone(CHEST, "Root", new Vector3d(0, -25, -5)));
    bones.add(new Bone(NECK, "Root", new Vector3d(0, -14, -0.5)));
    bones.add(new Bone(HEAD, NECK, new Vector3d(0, 1.5, 0.5)));
    for (int side : new int[] {1, -1}) {
      for (int i = 0; i < FIN_JOINTS.size(); i++) {
        Vector3d root = new Vector3d(side * (6.4 - 0.8 * i), 8.6 - 2 * i, 2.4 - 0.7 * i);
        bones.add(new Bone(fin(side, i), HEAD, root));
      }
    }
    return bones;
  }

  /** The head ends at a plane under the jaw, which rises to the nape. */
  public static Map<String, Double> skinWeights(Vector3dc p) {
    double head = smoothstep(9, 0, -0.88 * (p.y() + 3) - 0.47 * (p.z() - 8));
    double neck = (1 - head) * smoothstep(-20, -7, p.y());
    return Map.of(HEAD, head, NECK, neck, CHEST, 1 - head - neck);
  }

  /**
   * A fin bends more toward its rim, and its three joints share it from top to bottom.
   *
   * @param side 1 for the left fin, and −1 for the right
   * @param down from 0 at its top spine to 1 at its bottom one
   * @param out from 0 at its root to 1 at its rim
   */
  public static Map<String, Double> finWeights(int side, double down, double out) {
    double free = smoothstep(0.05, 0.8, out);
    double top = smoothstep(0.55, 0, down);
    double bottom = smoothstep(0.45, 1, down);
    return Map.of(
        HEAD,
        1 - free,
        fin(side, 0),
        free * top,
        fin(side, 1),
        free * (1 - top - bottom),
        fin(side, 2),
        free * bottom);
  }

  static String fin(int side, int index) {
    return (side > 0 ? "Left" : "Right") + "Fin" + FIN_JOINTS.get(index);
  }
}
