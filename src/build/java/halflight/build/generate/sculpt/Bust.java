package halflight.build.generate.sculpt;

import halflight.build.generate.GeneratedMaterials;
import halflight.build.generate.ModelBuilder;
import halflight.mesh.Model;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The scan carved as a herm: its shoulders sawn off, on a flat foot. Lengths are centimetres. */
public final class Bust {
  private static final double FOOT = -20;
  private static final Vector3dc FLAT = new Vector3d();

  private Bust() {}

  public static Model of(Scan scan) {
    SculptMesh clay = scan.inCentimetres().warped(Bust::deepenChest);
    clay = Refinement.of(clay, p -> 1.2);
    clay = Cut.of(clay, p -> p.x() < 0 ? insideFlanks(p) : 1, FLAT);
    clay = Cut.of(clay, p -> p.x() > 0 ? insideFlanks(p) : 1, FLAT);
    clay = Cut.of(clay, p -> p.y() - FOOT, FLAT);
    ModelBuilder model = new ModelBuilder();
    clay.addChiselledTo(model);
    model.endPart("Bust", GeneratedMaterials.mapped(0.2f, Map.of("normal", "head-normal")));
    return model.model();
  }

  /** The scan stops just under the collarbones, too soon to stand on. */
  private static Vector3d deepenChest(Vector3d p) {
    return p.sub(0, Math.pow(Math.max(0, -13 - p.y), 2) / 2, 0);
  }

  /** The flanks lean in toward the foot. */
  private static double insideFlanks(Vector3dc p) {
    return 10.6 + 0.22 * (p.y() - FOOT) - Math.abs(p.x());
  }
}
