package halflight.render;

import halflight.look.Backdrop;
import halflight.look.Display;
import halflight.look.Look;
import halflight.look.technique.Layer;
import halflight.look.technique.Techniques;
import halflight.platform.Deadline;

/**
 * The passes that cover the whole picture. The floor's and the bloom's are compiled even while they
 * are off, so that their sliders act at once; but nothing waits for them then.
 */
final class ScreenPrograms {
  final Program blank;
  final Program backdrop;
  final Program blur;
  final Program floor;
  final boolean hasBloom;
  final boolean hasFloor;

  ScreenPrograms(Resources resources, Look look, Lighting lighting) {
    blank = program(resources, "blank.frag", Lighting.NONE);
    backdrop = program(resources, Backdrop.shader(look), Lighting.NONE);
    blur = program(resources, "blur.frag", Lighting.NONE);
    floor = program(resources, "floor.frag", lighting);
    hasBloom = look.get(Look.DISPLAY).get(Display.BLOOM) > 0;
    hasFloor = look.get(Look.BACKDROP).get(Backdrop.FLOOR) > 0;
  }

  boolean prepare(Deadline deadline) {
    return blank.prepare(deadline)
        && backdrop.prepare(deadline)
        && (!hasBloom || blur.prepare(deadline))
        && (!hasFloor || floor.prepare(deadline));
  }

  private static Program program(Resources resources, String fragment, Lighting lighting) {
    // They include no technique, so any will do.
    Resources.Variant any =
        new Resources.Variant(Techniques.ALL.get(0), Layer.FINAL, new Traits(), lighting);
    return resources.program("screen.vert", fragment, any);
  }
}
