package halflight.render.gl;

/** A finished bake of how light gets through a model. It is known by its identity. */
public final class BakedScattering {
  final GatherScript.Baked baked;

  public BakedScattering(GatherScript.Baked baked) {
    this.baked = baked;
  }
}
