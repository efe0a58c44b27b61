package halflight.render.plan;

import halflight.look.Maps;
import halflight.look.technique.Plain;
import halflight.look.technique.Technique;
import halflight.scene.Material;
import halflight.shading.Declarations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives out one program's texture units, so that a sampler which it lacks takes none. */
public final class TextureUnits {
  /** All that WebGL2 guarantees. */
  public static final int COUNT = 16;

  private static final List<String> ONLY_ON_GLOBES = List.of("clouds", "night", "rings");
  private static final List<String> NOT_ON_GLOBES = List.of("thinness", "metallic", "mask");
  private static final String DECLARATION = "uniform sampler";

  private TextureUnits() {}

  /**
   * Whether a part's programs take a map in this slot, after those that it has. All that a Look can
   * give fit at once. A file's extensions bring seven more, of which the last are left out if they
   * do not.
   */
  public static boolean takes(String slot, Technique technique, Map<String, ?> maps) {
    if (Material.FILES_OWN_MAPS.contains(slot)) {
      // The shadows and the panorama have a unit each, and alpha takes up to two.
      boolean hasRoom = maps.size() + Declarations.ramps(technique.params()).size() + 4 < COUNT;
      return hasRoom && (technique instanceof Plain || maps.containsKey(Maps.MASK.name()));
    }
    return !(technique.isEquirectangular() ? NOT_ON_GLOBES : ONLY_ON_GLOBES).contains(slot);
  }

  /** The samplers that a program's stages declare. Each has the unit of its place in the list. */
  public static List<String> assign(String vertexText, String fragmentText) {
    String text = (vertexText + fragmentText).replace("uniform usampler", DECLARATION);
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
