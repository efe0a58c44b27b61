package halflight.bake;

import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Texture;
import java.util.List;

/** Tells where a model's triangles are cut out by alpha. */
final class AlphaMasks implements Coverage {
  private record Mask(Cutout image, double cutoff, int wrapU, int wrapV) {}

  private final Mesh mesh;

  /** For each triangle; null for an opaque one. */
  private final Mask[] masks;

  AlphaMasks(Model model, List<Cutout> cutouts) {
    mesh = model.mesh();
    masks = new Mask[mesh.indices().length / 3];
    for (int i = 0; i < cutouts.size(); i++) {
      Part part = model.parts().get(i);
      if (part.material().alphaCutoff() > 0) {
        Mask mask = mask(part, cutouts.get(i));
        for (int at = 0; at < part.indexCount(); at += 3) {
          masks[(part.firstIndex() + at) / 3] = mask;
        }
      }
    }
  }

  @Override
  public boolean covers(int triangle, double u, double v) {
    Mask mask = masks[triangle];
    if (mask == null) {
      return true;
    }
    Cutout image = mask.image();
    if (image.alpha().length == 0 || mesh.uvs().length == 0) {
      return mask.cutoff() <= 255;
    }
    int x = texel(coordinate(triangle, u, v, 0), image.width(), mask.wrapU());
    int y = texel(coordinate(triangle, u, v, 1), image.height(), mask.wrapV());
    return (image.alpha()[y * image.width() + x] & 255) >= mask.cutoff();
  }

  private static Mask mask(Part part, Cutout image) {
    Texture map = part.material().maps().get("color");
    return new Mask(
        image,
        255 * part.material().alphaCutoff() / part.material().baseColor()[3],
        map == null ? Texture.REPEAT : map.wrapU(),
        map == null ? Texture.REPEAT : map.wrapV());
  }

  private double coordinate(int triangle, double u, double v, int axis) {
    float[] uvs = mesh.uvs();
    int[] indices = mesh.indices();
    return uvs[indices[triangle * 3] * 2 + axis] * (1 - u - v)
        + uvs[indices[triangle * 3 + 1] * 2 + axis] * u
        + uvs[indices[triangle * 3 + 2] * 2 + axis] * v;
  }

  private static int texel(double t, int size, int wrap) {
    double repeated = t - Math.floor(t);
    double mirrored = Math.abs(t - 2 * Math.floor(t / 2 + 0.5));
    double wrapped = wrap == Texture.CLAMP ? t : wrap == Texture.MIRROR ? mirrored : repeated;
    return (int) Math.max(0, Math.min(size - 1, wrapped * size));
  }
}
