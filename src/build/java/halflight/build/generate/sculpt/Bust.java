package halflight.build.generate.sculpt;

import halflight.build.generate.GeneratedMaterials;
import halflight.build.generate.ModelBuilder;
import halflight.mesh.Model;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The scan as a stone bust, with its shoulders cut off and a flat base. Lengths are centimetres.
 */
public final class Bust {
  private static final double FOOT = -20;
  private static final Vector3dc FLAT = new Vector3d();

  private Bust() {}

  public static Model of(Scan scan) {
    SculptMesh mesh = scan.inCentimetres().warped(Bust::deepenChest);
    mesh = Refinement.of(mesh, p -> 1.2);
    mesh = Cut.of(mesh, p -> p.x() < 0 ? insideFlanks(p) : 1, FLAT);
    mesh = Cut.of(mesh, p -> p.x() > 0 ? insideFlanks(p) : 1, FLAT);
    mesh = Cut.of(mesh, p -> p.y() - FOOT, FLAT);
    ModelBuilder model = new ModelBuilder();
    mesh.addWithHardEdgesTo(model);
    model.endPart("Bust", GeneratedMaterials.mapped(0.2f, Map.of("normal", "head-normal")));
    return model.model();
  }

  /** Extends the chest downward, since the scan ends just under the collarbones. */
  private static Vector3d deepenChest(Vector3d p) {
    return p.sub(0, Math.pow(Math.max(0, -13 - p.y), 2) / 2, 0);
  }

  /** The flanks lean in toward the foot. */
  private static double insideFlanks(Vector3dc p) {
    return 10.6 + 0.22 * (p.y() - FOOT) - Math.abs(p.x());
  }
}
