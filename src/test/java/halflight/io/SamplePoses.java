package halflight.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import halflight.io.file.NamedBytes;
import halflight.scene.Scene;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/**
 * Poses each row of a folder's {@code poses.tsv} (file, clip, seconds, silhouette) on the JVM, and
 * compares its coverage with the silhouette. It is no part of {@code mvn verify}.
 */
final class SamplePoses {
  private static final Path FOLDER = Path.of(System.getProperty("rigs", "../shared/rigs"));
  private static final int SIDE = 128;
  private static final int SAMPLES = 4;

  /** The lesser coverage over the greater, summed, as the table's makers ask. */
  private static final double LEAST_OVERLAP = 0.9;

  @Test
  void everyPoseHasItsSilhouette() throws IOException {
    List<String> lines = Files.readAllLines(FOLDER.resolve("poses.tsv"));
    List<String> wrong = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] row = line.split("\t", -1);
      Scene scene = Loads.scene(new NamedBytes(row[0], Files.readAllBytes(FOLDER.resolve(row[0]))));
      Scene posed =
          row[1].isEmpty()
              ? scene
              : ClipPlayer.posed(scene, Integer.parseInt(row[1]), Double.parseDouble(row[2]));
      double overlap =
          overlap(
              coverage(Loads.corners(posed), camera(Loads.corners(scene))),
              ImageIO.read(FOLDER.resolve(row[3]).toFile()));
      System.out.printf("%.3f %s%n", overlap, line);
      if (!(overlap >= LEAST_OVERLAP)) {
        wrong.add(line);
      }
    }
    assertEquals(List.of(), wrong);
  }

  /** The box of the file's own pose is centred, and half its diagonal is the unit of distance. */
  private static Matrix4d camera(List<Vector3d> own) {
    Vector3d low = new Vector3d(own.get(0));
    Vector3d high = new Vector3d(low);
    own.forEach(low::min);
    own.forEach(high::max);
    return new Matrix4d()
        .perspective(Math.toRadians(30), 1, 0.1, 100)
        .translate(0, 0, -4.5)
        .rotateX(Math.toRadians(15))
        .rotateY(Math.toRadians(-35))
        .scale(2 / low.distance(high))
        .translate(low.add(high).mul(-0.5));
  }

  private static boolean[] coverage(List<Vector3d> corners, Matrix4d camera) {
    int side = SIDE * SAMPLES;
    boolean[] covered = new boolean[side * side];
    for (int at = 0; at < corners.size(); at += 3) {
      Path2D triangle = new Path2D.Double();
      for (int i = 0; i < 3; i++) {
        Vector3d p = camera.transformProject(corners.get(at + i), new Vector3d());
        if (i == 0) {
          triangle.moveTo((1 + p.x) * side / 2, (1 - p.y) * side / 2);
        } else {
          triangle.lineTo((1 + p.x) * side / 2, (1 - p.y) * side / 2);
        }
      }
      Rectangle box = triangle.getBounds().intersection(new Rectangle(side, side));
      for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
          covered[y * side + x] |= triangle.contains(x + 0.5, y + 0.5);
        }
      }
    }
    return covered;
  }

  private static double overlap(boolean[] covered, BufferedImage silhouette) {
    double lesser = 0;
    double greater = 0;
    for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
      int x = pixel % SIDE;
      int y = pixel / SIDE;
      double own = 0;
      for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        own +=
            covered[(y * SAMPLES + i / SAMPLES) * SIDE * SAMPLES + x * SAMPLES + i % SAMPLES]
                ? 1
                : 0;
      }
      own /= SAMPLES * SAMPLES;
      double right = silhouette.getRaster().getSample(x, y, 0) / 255.0;
      lesser += Math.min(own, right);
      greater += Math.max(own, right);
    }
    return lesser / greater;
  }
}
