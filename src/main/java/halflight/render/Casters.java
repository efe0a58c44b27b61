package halflight.render;

import halflight.look.Look;
import halflight.look.technique.Pass;
import java.util.ArrayList;
import java.util.List;

/** What {@link ShadowMaps} must know of a stage's meshes, to aim at them and to skip a redraw. */
final class Casters {
  /** Equal for two stages that cast the same shadows from the same lights at the same time. */
  final List<Object> key = new ArrayList<>();

  /** Whether they move with the clock. */
  final boolean move;

  /** Of the ball about the origin that holds them. */
  float radius;

  Casters(Look look, boolean move) {
    this.move = move;
    key.add(look.values().json(Look.PLACEMENT));
    key.add(look.values().json(Look.WIND));
    key.add(look.values().json(Look.VERTEX_COLOR));
  }

  void add(GpuMesh mesh, Pass pass, ResolvedScene.ShadedPart dressed) {
    key.add(mesh);
    key.add(dressed.maps());
    // Any other vertex shader may move the surface by the technique's values.
    if (pass.mode() != Pass.Mode.VEIL && !pass.vertex().equals(Pass.OPAQUE.vertex())) {
      key.add(dressed.finish().values().json());
    }
  }
}
