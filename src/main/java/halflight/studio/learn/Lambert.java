package halflight.studio.learn;

import halflight.look.Look;
import halflight.look.technique.Layer;
import halflight.look.technique.Plain;
import halflight.studio.state.edit.Address;

/** A Look as plain Lambert would draw it, for Compare. */
public final class Lambert {
  private Lambert() {}

  /**
   * A technique with a lesson has all its tricks switched off, which keeps the surface's colour.
   * Any other gives way to the plain technique. Highlights are left out.
   */
  public static Look of(Look look) {
    Look lambert = Address.LAYER.set(look, Layer.DIFFUSE);
    for (String part : Address.materials(look)) {
      Address material = Address.material(part);
      if (Lessons.of(Address.shading(look, part).technique().params().name()) == null) {
        lambert = material.child(Look.TECHNIQUE).set(lambert, Plain.PARAMS.name());
        lambert = material.child(Plain.PARAMS).child(Plain.METALLIC).set(lambert, 0.0);
      }
    }
    for (Lesson lesson : Lessons.ALL) {
      lambert = lesson.withTricks(lambert, 0);
    }
    return lambert;
  }
}
