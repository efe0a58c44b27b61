package halflight.bake;

import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Bakes some of a mesh's parts as if the others were not there. */
public final class PartsBake {
  private PartsBake() {}

  /**
   * A quick bake of every vertex. Those of no part are thick, and in the open.
   *
   * @param model whose parts need not cover its mesh
   * @param cutouts one for each of its parts
   */
  public static Bake of(Model model, List<Cutout> cutouts, DoubleConsumer progress) {
    int[] numbers = new int[model.mesh().vertexCount()];
    short[] baked =
        Baker.bake(compacted(model, numbers), cutouts, Baker.Quality.QUICK, progress).values();
    short[] values = new short[numbers.length * Bake.STRIDE];
    for (int vertex = 0; vertex < numbers.length; vertex++) {
      int at = vertex * Bake.STRIDE;
      if (numbers[vertex] >= 0) {
        System.arraycopy(baked, numbers[vertex] * Bake.STRIDE, values, at, Bake.STRIDE);
      } else {
        values[at + Bake.THICKNESS] = Short.MAX_VALUE / 2;
        values[at + Bake.OCCLUSION] = Short.MAX_VALUE;
      }
    }
    return new Bake(values);
  }

  /**
   * With only its parts' vertices. {@code numbers} is given each old vertex's new number, or −1.
   */
  private static Model compacted(Model model, int[] numbers) {
    Mesh mesh = model.mesh();
    Arrays.fill(numbers, -1);
    int[] indices = new int[mesh.indices().length];
    List<Part> parts = new ArrayList<>();
    int corners = 0;
    int count = 0;
    for (Part part : model.parts()) {
      parts.add(new Part(part.name(), corners, part.indexCount(), part.material()));
      for (int i = part.firstIndex(); i < part.firstIndex() + part.indexCount(); i++) {
        int vertex = mesh.indices()[i];
        if (numbers[vertex] < 0) {
          numbers[vertex] = count++;
        }
        indices[corners++] = numbers[vertex];
      }
    }
    float[] positions = kept(mesh.positions(), 3, numbers, count);
    float[] uvs = kept(mesh.uvs(), 2, numbers, count);
    return model
        .withMesh(Mesh.forRays(positions, uvs, Arrays.copyOf(indices, corners)))
        .withParts(parts);
  }

  private static float[] kept(float[] values, int width, int[] numbers, int count) {
    float[] kept = new float[values.length == 0 ? 0 : width * count];
    for (int vertex = 0; vertex < values.length / width; vertex++) {
      if (numbers[vertex] >= 0) {
        System.arraycopy(values, width * vertex, kept, width * numbers[vertex], width);
      }
    }
    return kept;
  }
}
