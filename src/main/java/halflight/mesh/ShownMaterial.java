package halflight.mesh;

import halflight.look.PartShading;
import halflight.look.SurfaceSettings;
import halflight.look.param.Values;
import halflight.scene.Material;

/** A file's material with a Look's settings applied: what the viewer draws, and exports write. */
public final class ShownMaterial {
  private static final float USUAL_CUTOFF = 0.5f;

  /** Cuts only what is wholly clear. A cutoff of 0 would mean an opaque part. */
  private static final float LEAST_CUTOFF = 0.002f;

  private ShownMaterial() {}

  public static Material of(Material own, PartShading shading) {
    Values surface = shading.surface();
    String mode = surface.get(SurfaceSettings.ALPHA);
    boolean isFiles = mode.equals("file");
    boolean hasAlpha = isFiles ? own.alphaCutoff() > 0 : !mode.equals("opaque");
    float cutoff = own.alphaCutoff() > 0 ? own.alphaCutoff() : USUAL_CUTOFF;
    if (surface.json(SurfaceSettings.CUTOFF) instanceof Double given) {
      cutoff = Math.max((float) given.doubleValue(), LEAST_CUTOFF);
    }
    Material.Extras extras = own.extras();
    return new Material(
        own.baseColor(),
        own.metallic(),
        own.roughness(),
        own.normalScale(),
        hasAlpha ? cutoff : 0,
        surface.json(SurfaceSettings.TWO_SIDED) instanceof Boolean given
            ? given
            : own.doubleSided(),
        own.maps(),
        new Material.Extras(
            extras.emission().clone(),
            extras.occlusion(),
            isFiles ? extras.isBlended() : mode.equals("blend"),
            extras.isUnlit()));
  }
}
