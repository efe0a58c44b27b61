package halflight.render.plan;

import java.util.ArrayList;
import java.util.List;

/** Gives out one program's texture units, so that a sampler which it lacks takes none. */
public final class TextureUnits {
  /** All that WebGL2 guarantees. */
  public static final int COUNT = 16;

  private static final String DECLARATION = "uniform sampler";

  private TextureUnits() {}

  /** The samplers that a program's stages declare. Each has the unit of its place in the list. */
  public static List<String> assign(String vertexText, String fragmentText) {
    String text = vertexText + fragmentText;
    List<String> samplers = new ArrayList<>();
    for (int at = 0; (at = text.indexOf(DECLARATION, at)) >= 0; ) {
      at = text.indexOf(' ', at + DECLARATION.length()) + 1;
      String name = text.substring(at, text.indexOf(';', at));
      if (!samplers.contains(name)) {
        samplers.add(name);
      }
      if (samplers.size() > COUNT) {
        throw new IllegalStateException("A shader has no texture unit left for " + name);
      }
    }
    return samplers;
  }
}
