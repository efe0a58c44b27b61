package halflight.mesh.guess;

import halflight.build.generate.Spheres;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/**
 * A model made of balls, each with the whole of its part's map, that reaches from y = −0.9 to 0.9.
 */
final class Dummy {
  private static final Mesh BALL = Spheres.uvSphere(24, 12).mesh();
  private static final int SIDE = 32;

  private final List<Float> positions = new ArrayList<>();
  private final List<Float> uvs = new ArrayList<>();
  private final List<Integer> indices = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private final Map<String, SmallMap> maps = new HashMap<>();

  /**
   * Adds a part, which is cut out if its map has alpha.
   *
   * @param labels a slash separates the material's name from those of the objects that use it
   * @param argb of the texel at a column and a row, each from 0 to 31
   * @param balls x, y and the radius of each
   */
  Dummy part(String labels, IntBinaryOperator argb, double... balls) {
    byte[] rgba = new byte[4 * SIDE * SIDE];
    boolean hasAlpha = false;
    for (int i = 0; i < rgba.length; i++) {
      int texel = argb.applyAsInt(i / 4 % SIDE, i / 4 / SIDE);
      rgba[i] = (byte) (Integer.rotateLeft(texel, 8) >> (24 - 8 * (i % 4)));
      hasAlpha |= texel >>> 24 < 255;
    }
    String image = "image " + parts.size();
    maps.put(image, new SmallMap(SIDE, rgba));
    Map<String, Texture> own = Map.of("color", Texture.builtIn(image));
    float[] white = {1, 1, 1, 1};
    return part(labels, new Material(white, 0, 1, 1, hasAlpha ? 0.5f : 0, false, own), balls);
  }

  Dummy part(String labels, Material material, double... balls) {
    int first = indices.size();
    for (int at = 0; at < balls.length; at += 3) {
      for (int index : BALL.indices()) {
        indices.add(index + positions.size() / 3);
      }
      for (int i = 0; i < BALL.positions().length; i++) {
        double middle = i % 3 == 2 ? 0 : balls[at + i % 3];
        positions.add((float) (middle + balls[at + 2] * Math.sqrt(3) * BALL.positions()[i]));
      }
      for (float uv : BALL.uvs()) {
        uvs.add(uv);
      }
    }
    parts.add(new Part(labels, first, indices.size() - first, material, labels.replace('/', '\n')));
    return this;
  }

  /** It is given only the maps that it asks for. */
  Map<String, Object> guess() {
    int[] corners = indices.stream().mapToInt(index -> index).toArray();
    Mesh mesh = Mesh.forRays(floats(positions), floats(uvs), corners);
    double[] size = {0.7, 1.8, 0.5};
    PartGuess guess = new PartGuess(new Model(mesh, parts, Bake.NONE, size, 0, List.of()));
    Map<String, SmallMap> wanted = new HashMap<>();
    guess.wantedMaps().forEach(map -> wanted.put(map.name(), maps.get(map.name())));
    return guess.json(wanted);
  }

  private static float[] floats(List<Float> list) {
    float[] array = new float[list.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = list.get(i);
    }
    return array;
  }
}
