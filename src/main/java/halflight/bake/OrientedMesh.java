package halflight.bake;

import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.geometry.Vectors;
import halflight.scene.geometry.Weld;
import java.util.ArrayList;
import java.util.List;

/**
 * A model's triangles, each wound so that it faces out of its solid. A dense model gives its
 * proxy's.
 *
 * @param corners three vertices to a triangle
 * @param parts for each triangle, its part's place in the model's list
 * @param isSheet for each triangle, whether its piece has no inside
 * @param modelVertices for each vertex, one of the model's that stands at or near it
 */
public record OrientedMesh(
    float[] positions, int[] corners, int[] parts, boolean[] isSheet, int[] modelVertices) {

  /** The model's parts need not cover its mesh. */
  public static OrientedMesh of(Model model) {
    Model traced = withOnlyItsParts(model);
    int[] modelVertices = new int[model.mesh().vertexCount()];
    ProxyMesh proxy =
        traced.mesh().indices().length / 3 > Baker.Quality.QUICK.triangles()
            ? new ProxyMesh(traced)
            : null;
    for (int vertex : traced.mesh().indices()) {
      modelVertices[proxy == null ? vertex : proxy.merged[vertex]] = vertex;
    }
    traced = proxy == null ? traced : proxy.model;
    Mesh mesh = traced.mesh();
    int[] corners = mesh.indices();
    Weld weld = Weld.of(mesh.positions());
    SurfaceSampler surface = new SurfaceSampler(mesh, (triangle, u, v) -> true);
    ConnectedPieces pieces =
        new ConnectedPieces(surface, Patches.lookUp(corners, weld.points()), weld.count());
    int[] parts = new int[corners.length / 3];
    boolean[] isSheet = new boolean[parts.length];
    for (int i = 0; i < traced.parts().size(); i++) {
      Part part = traced.parts().get(i);
      for (int at = part.firstIndex(); at < part.firstIndex() + part.indexCount(); at += 3) {
        parts[at / 3] = i;
        isSheet[at / 3] = pieces.depth(at / 3) == 0;
        Vectors.cross(
            mesh.positions(),
            3 * corners[at],
            3 * corners[at + 1],
            3 * corners[at + 2],
            surface.ray.direction,
            0);
        if (surface.along(at / 3) < 0) {
          int first = corners[at];
          corners[at] = corners[at + 1];
          corners[at + 1] = first;
        }
      }
    }
    return new OrientedMesh(mesh.positions(), corners, parts, isSheet, modelVertices);
  }

  /** With indices of its own. */
  private static Model withOnlyItsParts(Model model) {
    List<Part> parts = new ArrayList<>();
    int count = 0;
    for (Part part : model.parts()) {
      parts.add(new Part(part.name(), count, part.indexCount(), part.material()));
      count += part.indexCount();
    }
    int[] indices = new int[count];
    for (int i = 0; i < parts.size(); i++) {
      Part part = model.parts().get(i);
      System.arraycopy(
          model.mesh().indices(),
          part.firstIndex(),
          indices,
          parts.get(i).firstIndex(),
          part.indexCount());
    }
    return model
        .withMesh(Mesh.forRays(model.mesh().positions(), new float[0], indices))
        .withParts(parts);
  }
}
