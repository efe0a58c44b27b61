package halflight.build.generate.sculpt;

import static halflight.build.generate.sculpt.Brush.ROUND;
import static halflight.build.generate.sculpt.Brush.SHARP;
import static halflight.build.generate.sculpt.Brush.ribs;

import java.util.ArrayList;
import java.util.List;

/** The strokes that give the alien its anatomy. Lengths are centimetres. */
final class AlienRelief {
  private AlienRelief() {}

  /** Bone and muscle. */
  static List<Stroke> masses() {
    return List.of(
        // Muzzle.
        new Stroke(ROUND, 1.7, 0.7, 0, 6.5, 11.5, 0, 2.4, 11.5, 0, -1.6, 11),
        // Brow, cheekbone, hollow cheek, jaw, temple and the keel of the nose.
        new Stroke(
            ROUND, 1.2, 0.75, 0.4, 7.5, 11, 2.4, 10.6, 10.6, 5.6, 12.8, 8.4, 8.4, 14, 3, 9.4, 15.5,
            -2),
        new Stroke(SHARP, 1.5, 0.95, 1.4, 4.6, 11, 4.2, 5.3, 8.6, 6.4, 7.2, 5, 7.8, 9.4, 0),
        new Stroke(ROUND, 1.4, -0.6, 2.4, 0, 9.5, 4, 2.8, 7, 5.6, 4.8, 3.5, 6.5, 6, 0),
        new Stroke(SHARP, 1.1, 0.5, 0.6, -2.2, 10.5, 2.6, -1.2, 7, 4.2, 1, 3, 5.6, 5, 0),
        new Stroke(ROUND, 1.6, -0.5, 6, 10.5, 7, 8, 11.6, 3, 9, 13, -3, 8, 16, -10),
        new Stroke(ROUND, 0.9, 0.6, 0, 12, 11, 0, 8, 11, 0, 5.5, 11.4, 0, 3.4, 12),
        // The neck's tendons, the collarbone with its hollow, and the pit of the throat.
        new Stroke(
            ROUND, 0.95, 0.8, 5, 5, -1.5, 4, -3, 0.4, 2.6, -11, 3, 1, -17, 4.2, 0.6, -21, 5.5),
        new Stroke(SHARP, 1.2, 0.7, 3, 7, -7, 3, -3, -4, 4.4, -11, -4.4, 9, -15.5, -4, 15, -18, -3),
        new Stroke(SHARP, 0.9, 0.85, 0.3, -19.8, 5, 3.5, -18.6, 4, 8, -17.4, 1.6, 15, -17.4, -1.5),
        new Stroke(ROUND, 1.3, -0.7, 3, -9, 0.5, 4, -14.5, 1.2, 7, -16, 0, 11, -16.5, -1.5),
        new Stroke(ROUND, 0.8, -0.5, 0, -14, 3.5, 0, -17, 3.5, 0, -20, 5));
  }

  /** Ridges, ribs and slits. */
  static List<Stroke> details() {
    List<Stroke> strokes = new ArrayList<>(crown());
    strokes.addAll(face());
    strokes.addAll(neck());
    return strokes;
  }

  private static List<Stroke> crown() {
    Brush ribs = ribs(1.75, -0.9);
    return List.of(
        new Stroke(
            SHARP, 0.8, 1.3, 0, 9.5, 11.5, 0, 15, 10, 0, 21, 4.5, 0, 26, -4, 0, 27.5, -13, 0, 22,
            -18.5, 0, 13, -14),
        new Stroke(
            SHARP, 0.65, 0.95, 0.7, 9.5, 11.5, 2.6, 14.6, 10, 4.2, 20, 4, 4.8, 24.2, -4, 4, 25.6,
            -12, 2.4, 22, -17.5),
        new Stroke(
            SHARP, 0.65, 0.85, 2.6, 11.4, 11, 5.6, 14.8, 7.6, 7.6, 18.4, 1.6, 8, 21, -5.5, 6.6, 22,
            -12, 3.6, 19.5, -16),
        new Stroke(
            SHARP, 0.6, 0.6, 5.6, 12.6, 8.4, 8.4, 14.4, 3, 9.4, 16, -3, 8, 17, -9.5, 4, 16, -14),
        new Stroke(SHARP, 0.7, 0.6, 5.4, 4, -3, 7, 9.5, -7, 6.4, 15, -13, 3, 20, -18),
        new Stroke(SHARP, 0.7, 0.6, 2.6, -1, -4.6, 3.4, 6, -8, 3.6, 13, -14, 1.6, 19, -18),
        new Stroke(
            ribs, 1.3, 0.22, 1, 13, 11, 1.8, 18, 7.4, 2.4, 23.4, 0.4, 2.4, 26.4, -8, 1.6, 25.4,
            -16),
        new Stroke(
            ribs, 1.4, 0.22, 3.2, 13.4, 10, 5.4, 17.4, 5.6, 6.6, 21.2, -1, 6.4, 23.6, -8.6, 4, 22.6,
            -15),
        new Stroke(
            ribs, 1.4, 0.22, 6.4, 14, 7, 8.4, 16.6, 2, 8.8, 18.6, -4.4, 7.4, 19.4, -10.6, 4.6, 18,
            -14.6));
  }

  private static List<Stroke> face() {
    return List.of(
        new Stroke(ribs(0.62, 0.55), 0.8, 0.11, 0, 5.2, 12, 0, 8, 11.6, 0, 12, 11.5),
        new Stroke(SHARP, 0.2, -0.5, 0.15, 4.3, 12, 0.6, 5.05, 11.8, 1.25, 5.9, 11.2),
        new Stroke(ROUND, 0.33, 0.22, 0.4, 4.1, 12, 1.1, 4.85, 11.6, 1.7, 6, 11),
        new Stroke(
            SHARP, 0.17, -0.42, -2.7, 1.6, 9.8, -1.4, 2.05, 11.2, 0, 2, 12, 1.4, 2.05, 11.2, 2.7,
            1.6, 9.8),
        new Stroke(
            ROUND, 0.45, 0.26, -2.4, 2.1, 10.2, -1, 2.55, 11.6, 0, 2.45, 12, 1, 2.55, 11.6, 2.4,
            2.1, 10.2),
        new Stroke(ROUND, 0.5, 0.32, -1.9, 1.5, 10.6, 0, 1.35, 11.8, 1.9, 1.5, 10.6),
        new Stroke(SHARP, 0.26, -0.2, 2, 4.2, 10.6, 3.4, 3.7, 8.6, 4.8, 4.4, 6.2, 6, 6, 3.4),
        new Stroke(SHARP, 0.26, -0.17, 2.4, 2.6, 9.8, 3.4, 2.3, 7.6, 4.4, 3, 5.2, 5.4, 4.6, 2.6),
        new Stroke(SHARP, 0.4, 0.25, 0, 1.2, 11.6, 0, -0.8, 11, 0, -2.6, 9.4, 0, -3.4, 6));
  }

  private static List<Stroke> neck() {
    List<Stroke> strokes = new ArrayList<>();
    strokes.add(
        new Stroke(
            ribs(1.15, -0.7), 1.5, 0.34, 0, -2.6, 7, 0, -5.5, 4.4, 0, -11, 3.4, 0, -18, 3.5));
    strokes.add(
        new Stroke(
            ribs(1.7, 0.6), 0.9, 0.5, 0, 11, -12, 0, 2, -5.6, 0, -8, -5, 0, -16, -8, 0, -21, -11));
    for (int gill = 0; gill < 6; gill++) {
      double y = -1.55 * gill;
      double z = -0.05 * gill;
      strokes.add(
          new Stroke(
              SHARP, 0.28, -0.42, 3.6, y - 3, z + 1.4, 4.4, y - 1.9, z - 1.2, 3, y + 0.2, z - 4.2));
      strokes.add(
          new Stroke(
              ROUND, 0.45, 0.3, 3.6, y - 2.5, z + 1.6, 4.4, y - 1.4, z - 1.2, 3, y + 0.7, z - 4.2));
    }
    for (int rib = 0; rib < 3; rib++) {
      double y = -21.6 - 1.35 * rib;
      double end = 12 - 2 * rib;
      strokes.add(
          new Stroke(
              SHARP, 0.55, 0.36, 0, y - 0.3, 6, 3, y + 1, 5.6, 7, y + 2.3, 4, end, y + 3.2, 1.5));
    }
    return strokes;
  }
}
