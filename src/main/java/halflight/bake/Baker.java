package halflight.bake;

import halflight.mesh.Bake;
import halflight.mesh.Model;
import halflight.scene.geometry.Weld;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Bakes a model's thickness, occlusion and bounced light. */
public final class Baker {
  /**
   * How much work a bake may take.
   *
   * @param rays about how many are cast at the sky
   * @param patches a mesh with more points than this shares its rays among neighbours
   * @param triangles a mesh with more than this is baked on a {@link ProxyMesh}
   */
  public record Quality(int rays, int patches, int triangles) {
    public static final Quality QUICK = new Quality(250_000, 20_000, 200_000);
    public static final Quality FINE = new Quality(4_000_000, 100_000);

    /** With no proxy. */
    public Quality(int rays, int patches) {
      this(rays, patches, Integer.MAX_VALUE);
    }
  }

  private static final int MAX_RAYS_A_PATCH = 2048;

  /** Thickness varies little within its cone, so it needs fewer rays than occlusion does. */
  private static final int SKY_RAYS_TO_ONE_INWARD = 5;

  private final Quality quality;
  private final DoubleConsumer progress;
  private final SurfaceSampler surface;
  private final ConnectedPieces pieces;

  private Baker(SurfaceSampler surface, Patches points, Quality quality, DoubleConsumer progress) {
    this.surface = surface;
    this.quality = quality;
    this.progress = progress;
    pieces = new ConnectedPieces(surface, points.links(), points.count());
  }

  /**
   * Casts the rays and returns what they found for each vertex.
   *
   * @param model centred, with half its box's diagonal 1
   * @param cutouts one for each part, in order
   * @param progress takes shares that rise from 0 to 1
   */
  public static Bake bake(
      Model model, List<Cutout> cutouts, Quality quality, DoubleConsumer progress) {
    progress.accept(0);
    ProxyMesh proxy =
        model.mesh().indices().length / 3 > quality.triangles() ? new ProxyMesh(model) : null;
    Model traced = proxy == null ? model : proxy.model;
    Bake bake = bakeWhole(traced, new AlphaMasks(traced, cutouts), quality, progress);
    bake = proxy == null ? bake : proxy.spread(bake);
    progress.accept(1);
    return bake;
  }

  /**
   * A quick bake for a model with no cut-outs that needs no proxy mesh. It is separate because the
   * code for those two would add 2 KB gzipped to the viewer's script.
   */
  public static Bake bakeSimple(Model model, DoubleConsumer progress) {
    Bake bake = bakeWhole(model, (triangle, u, v) -> true, Quality.QUICK, progress);
    progress.accept(1);
    return bake;
  }

  private static Bake bakeWhole(
      Model model, Coverage coverage, Quality quality, DoubleConsumer progress) {
    Weld weld = Weld.of(model.mesh().positions());
    int[] corners = Patches.lookUp(model.mesh().indices(), weld.points());
    Patches points = new Patches(weld.count(), corners, weld.points());
    SurfaceSampler surface = new SurfaceSampler(model.mesh(), coverage);
    float[] values = new Baker(surface, points, quality, progress).solve(points, corners);
    return pack(points.refine(values));
  }

  /** Values for patches: traced if they are few enough, or else taken from coarser ones. */
  private float[] solve(Patches patches, int[] owners) {
    if (patches.count() <= quality.patches() || patches.links().length == 0) {
      return trace(patches, owners);
    }
    Patches coarse = patches.coarsen();
    float[] values = coarse.refine(solve(coarse, Patches.lookUp(owners, coarse.parents())));
    patches.smooth(values, 2);
    return values;
  }

  private float[] trace(Patches patches, int[] owners) {
    int count = patches.count();
    int rays = Math.max(4, Math.min(MAX_RAYS_A_PATCH, quality.rays() / count));
    RadianceTransfer transfer = new RadianceTransfer(surface, owners, count, count * rays);
    surface.scatter(
        owners, count, rays, 0, done -> progress.accept(0.1 + 0.6 * done), transfer::sample);
    float[] values = measureThickness(patches, owners, rays / SKY_RAYS_TO_ONE_INWARD + 1, transfer);
    transfer.finish(values);
    // The fewer the rays, the more noise there is to filter; a very coarse mesh has none.
    patches.smooth(values, rays > 1000 ? 0 : rays > 250 ? 1 : rays > 25 ? 2 : 3);
    return values;
  }

  /** Returns values in a bake's layout, with only the thickness filled in. */
  private float[] measureThickness(
      Patches patches, int[] owners, int rays, RadianceTransfer transfer) {
    Thickness thickness = new Thickness(surface, pieces, transfer);
    float[] values = new float[patches.count() * Bake.STRIDE];
    surface.scatter(
        owners,
        patches.count(),
        rays,
        0,
        done -> progress.accept(0.7 + 0.25 * done),
        patch ->
            values[patch * Bake.STRIDE + Bake.THICKNESS] += (float) (thickness.sample() / rays));
    // Diffused light has no fine detail, so thickness is blurred. The number of passes grows with
    // the patch count, so the blur covers the same distance at any density.
    patches.smooth(values, Math.min(patches.count(), quality.patches()) / 4000);
    return values;
  }

  private static Bake pack(float[] values) {
    short[] packed = new short[values.length];
    for (int i = 0; i < values.length; i++) {
      double value = i % Bake.STRIDE == Bake.THICKNESS ? Thickness.share(values[i]) : values[i];
      packed[i] = (short) (int) (Math.max(-1, Math.min(1, value)) * Bake.ONE);
    }
    return new Bake(packed);
  }
}
