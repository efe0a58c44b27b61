package halflight.build.generate.sculpt;

import static halflight.build.generate.Curves.mix;
import static halflight.build.generate.Curves.smoothstep;

import halflight.build.generate.Curves;
import halflight.build.generate.GeneratedMaterials;
import halflight.build.generate.ModelBuilder;
import halflight.build.generate.Vertex;
import halflight.build.generate.rig.AlienIdle;
import halflight.build.generate.rig.AlienSkeleton;
import halflight.build.generate.rig.GeneratedRig;
import halflight.build.generate.rig.RiggedModel;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An amphibious creature, sculpted from the scan. Lengths are centimetres. */
public final class AlienSculpt {
  private AlienSculpt() {}

  public static RiggedModel of(Scan scan) {
    ModelBuilder model = new ModelBuilder();
    SculptMesh skin = skin(scan);
    skin.addTo(model, AlienPaint.tints(skin));
    model.vertices().forEach(AlienSculpt::rigSkin);
    AlienFin.addBoth(model);
    model.endPart("Skin", GeneratedMaterials.mapped(0.3f, Map.of("normal", "head-normal")));
    AlienEye.addBalls(model);
    model.endPart("Eyes", GeneratedMaterials.solid(0.002f, 0.002f, 0.003f, 0.08f));
    AlienCore.add(model);
    model.endPart("Core", GeneratedMaterials.solid(0.8f, 0.5f, 0.5f, 0.5f));
    // The eyes and the core are rigid in the head.
    model.vertices().stream()
        .filter(vertex -> vertex.weights.isEmpty())
        .forEach(vertex -> vertex.weights.put(AlienSkeleton.HEAD, 1.0));
    GeneratedRig rig =
        new GeneratedRig(
            AlienSkeleton.bones(),
            AlienSkeleton.MORPHS,
            AlienIdle.clip(),
            model.vertices(),
            model.toModel());
    return new RiggedModel(model.model(), rig);
  }

  private static void rigSkin(Vertex vertex) {
    Vector3dc p = vertex.position;
    vertex.weights.putAll(AlienSkeleton.skinWeights(p));
    vertex.morphs.put(AlienSkeleton.BLINK, AlienEye.blink(p));
    double sac = smoothstep(4.5, 0, Math.abs(p.x())) * smoothstep(5.5, 0, Math.abs(p.y() + 7));
    sac *= smoothstep(0, 3, p.z()) * smoothstep(8, 5.5, p.z());
    vertex.morphs.put(AlienSkeleton.THROAT, new Vector3d(0.35 * p.x(), -0.3, 1.2).mul(sac));
  }

  private static SculptMesh skin(Scan scan) {
    SculptMesh mesh = Refinement.of(AlienForm.of(scan.inCentimetres()), AlienSculpt::longestEdge);
    mesh = Stroke.drawAll(AlienRelief.masses(), mesh);
    mesh = Stroke.drawAll(AlienRelief.details(), mesh).relaxed(p -> 0.5, 1);
    mesh = mesh.warped(AlienEye::socket).raised(AlienSculpt::border);
    return Cut.of(mesh, AlienSculpt::aboveHem, new Vector3d(0, -4, -0.8));
  }

  /**
   * Edges are shorter at the eyelids and at the chest's lower rim. Strokes refine the mesh for
   * themselves.
   */
  private static double longestEdge(Vector3dc p) {
    double hem = mix(0.55, 1.15, smoothstep(1.2, 2.2, Math.abs(aboveHem(p) - 0.6)));
    double lids = mix(0.2, 1.15, smoothstep(0.6, 2.6, Math.abs(AlienEye.fromLids(p) - 0.3)));
    return Math.min(hem, lids);
  }

  /** A rolled edge, like a shell's. */
  private static double border(Vector3dc p) {
    return 0.3 * Curves.bell(aboveHem(p) - 0.45, 0.5);
  }

  /** The chest ends in a shield, pointed in front and rising to the shoulders. */
  private static double aboveHem(Vector3dc p) {
    return p.y() + 25.2 - 0.47 * Math.hypot(p.x(), 1.5) + 0.2 * (p.z() - 3);
  }
}
