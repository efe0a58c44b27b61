package halflight.render;

import halflight.look.technique.Layer;
import halflight.look.technique.Pass;
import halflight.look.technique.Technique;
import halflight.platform.Deadline;

/** The programs of one pass, for parts of the same traits. */
final class PassPrograms {
  final Pass pass;
  final Program shaded;

  /** Draws the same triangles, but only their depth. */
  final Program depth;

  /** For any other program that needs no lights. */
  final Resources.Variant unlit;

  PassPrograms(
      Resources resources,
      Technique technique,
      Pass pass,
      String layer,
      Traits traits,
      Lighting lighting) {
    this.pass = pass;
    unlit = new Resources.Variant(technique, Layer.FINAL, traits, Lighting.NONE);
    shaded =
        resources.program(
            pass.vertex(),
            pass.fragment(),
            new Resources.Variant(technique, layer, traits, lighting));
    depth =
        pass.mode() == Pass.Mode.VEIL
            ? shaded
            : resources.program(pass.vertex(), "depth.frag", unlit);
  }

  boolean prepare(Deadline deadline) {
    return shaded.prepare(deadline) && depth.prepare(deadline);
  }
}
