package halflight.studio.state.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import halflight.look.Camera;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.shading.reference.Vec3;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class FramingTest {
  @ParameterizedTest
  @ValueSource(doubles = {1, 0.88, 0.6})
  void anyBoxFillsThePictureAndStaysClearOfTheTools(double roomBelow) {
    Random random = new Random(3);
    for (int trial = 0; trial < 100; trial++) {
      Extent box = new Extent(vector(random, -2, 2), vector(random, 0.3, 3));
      Look look =
          Look.DEFAULT
              .with("camera.azimuth", random.nextDouble(-180, 180))
              .with("camera.elevation", random.nextDouble(-30, 60))
              .with("placement.rotation", List.of(-90.0 * random.nextInt(2), 0.0, 0.0));
      look = new Framing(roomBelow).fit(look, box);
      Camera camera = new Camera(look.get(Look.CAMERA));
      Matrix4f turn = new Placement(look.get(Look.PLACEMENT)).at(0, new Matrix4f());
      double reach = 0;
      for (int i = 0; i < 8; i++) {
        Vec3 corner = box.center().plus(box.toCorner(i));
        Vector3f ray = new Vector3f((float) corner.x(), (float) corner.y(), (float) corner.z());
        turn.transformPosition(ray).sub(camera.eye);
        double side = -ray.dot(camera.back) * camera.halfSide;
        assertTrue(side > 0);
        double y = ray.dot(camera.up) / side;
        reach = Math.max(reach, Math.abs(ray.dot(camera.right)) / side);
        reach = Math.max(reach, Math.max(y, -y / roomBelow));
      }
      assertEquals(0.97, reach, 0.015, "trial " + trial);
    }
  }

  private static Vec3 vector(Random random, double from, double to) {
    return new Vec3(
        random.nextDouble(from, to), random.nextDouble(from, to), random.nextDouble(from, to));
  }
}
