package halflight.render.skinning;

import halflight.render.gl.RigScript;
import halflight.rig.RigPlayer;
import org.teavm.jso.typedarrays.Float32Array;

/** A {@link RigPlayer}, as the viewer's script calls it. */
final class ClipPlayback implements RigScript.Player {
  final RigPlayer player;

  ClipPlayback(RigPlayer player) {
    this.player = player;
  }

  @Override
  public boolean isPosed() {
    return player.isPosed;
  }

  @Override
  public boolean moves() {
    return player.moves();
  }

  @Override
  public float lowest() {
    return (float) player.lowest;
  }

  @Override
  public Float32Array stateAt(double seconds) {
    player.setTime(seconds);
    return Float32Array.fromJavaArray(player.state);
  }
}
