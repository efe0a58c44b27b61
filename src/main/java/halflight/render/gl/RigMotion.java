package halflight.render.gl;

import halflight.render.plan.Motion;

/** A {@link Motion} that {@code rig.js} plays. */
public final class RigMotion implements Motion {
  public final RigScript.OpenRig rig;
  final RigScript.Player player;

  public RigMotion(RigScript.OpenRig rig, RigScript.Player player) {
    this.rig = rig;
    this.player = player;
  }

  @Override
  public boolean isPosed() {
    return player.isPosed();
  }

  @Override
  public boolean moves() {
    return player.moves();
  }

  @Override
  public float lowest() {
    return player.lowest();
  }

  @Override
  public float[] stateAt(double seconds) {
    return player.stateAt(seconds).toJavaArray();
  }
}
