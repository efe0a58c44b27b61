package halflight.e2e.render;

import halflight.color.Srgb;
import halflight.e2e.support.Image;
import halflight.look.Camera;
import halflight.look.Look;
import halflight.look.technique.Translucent;
import halflight.mesh.Mesh;
import halflight.shading.reference.PathTracer;
import halflight.shading.reference.PathTracer.Lighting;
import halflight.shading.reference.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The reference's pictures of a solid in a Look's medium, from its camera. */
record TracedSolid(Mesh mesh, Look look, int side) {
  /** One for each lighting. */
  List<Image> pictures(List<Lighting> lightings, double mmPerUnit, int samples) {
    Vec3 color = Vec3.of(look.get(Translucent.PARAMS).get(Translucent.COLOR));
    Vec3 freePath =
        Vec3.of(look.get(Translucent.PARAMS).get(Translucent.FREE_PATH_MM)).over(mmPerUnit);
    PathTracer tracer = new PathTracer(mesh, color, freePath);
    Camera camera = new Camera(look.get(Look.CAMERA));
    List<Image> pictures = new ArrayList<>();
    lightings.forEach(lighting -> pictures.add(new Image(side, side, new int[side * side])));
    for (int at = 0; at < side * side; at++) {
      List<Vec3> seen = tracer.pixel(camera, at % side, at / side, side, lightings, samples);
      for (int i = 0; i < seen.size(); i++) {
        pictures.get(i).argb()[at] = Image.pixel(seen.get(i).map(Srgb::encode));
      }
    }
    return pictures;
  }
}
