package halflight.mesh;

import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.SurfaceSettings;
import halflight.look.param.AssetParam;
import halflight.look.param.FileDefaultParam;
import halflight.look.param.MapSource;
import halflight.look.param.Values;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;

/** A file's material with a Look's settings applied: what the viewer draws, and exports write. */
public final class ShownMaterial {
  private static final float USUAL_CUTOFF = 0.5f;

  /** Cuts only what is wholly clear. A cutoff of 0 would mean an opaque part. */
  private static final float LEAST_CUTOFF = 0.002f;

  private ShownMaterial() {}

  /**
   * Makes explicit what follows from the alpha of the Look's images: a colour map that has it cuts
   * out, and an opacity map that has it is read there.
   *
   * @param hasAlpha is asked only of a user's file, by its name
   */
  public static PartShading withAlphaFound(
      Material own, PartShading shading, Predicate<String> hasAlpha) {
    MapSource opacity = shading.maps().get(Maps.OPACITY);
    if (opacity.channel().isEmpty() && hasAlpha(opacity, hasAlpha)) {
      return shading.with(
          Maps.OPACITY, new MapSource(opacity.file(), "a", opacity.invert()).json());
    }
    boolean mayCut =
        own.alphaCutoff() == 0 && followsFile(shading) && !shading.technique().isEquirectangular();
    return mayCut && hasAlpha(shading.maps().get(Maps.COLOR), hasAlpha)
        ? shading.with(SurfaceSettings.ALPHA, "cutout")
        : shading;
  }

  public static Material of(Material own, PartShading shading) {
    Values maps = shading.maps();
    String mode = shading.surface().get(SurfaceSettings.ALPHA);
    boolean isBlended = followsFile(shading) ? own.extras().isBlended() : mode.equals("blend");
    float cutoff = cutoff(own, shading);
    float[] color = own.baseColor().clone();
    if (own.alphaCutoff() == 0 && cutoff > 0 && !isBlended) {
      // The file meant nothing by the alpha of an opaque material, which may be 0.
      color[3] = 1;
    }
    // A mesh with no material says nothing of its sides, and a cut-out one is leaves or hair.
    boolean isCard = cutoff > 0 && !own.extras().defaultPart().isEmpty();
    boolean isFilesMetal = maps.get(Maps.METALLIC).file().equals(Maps.FROM_MODEL);
    Map<String, Texture> textures = new LinkedHashMap<>(own.maps());
    if (!maps.get(Maps.SPECULAR).file().equals(Maps.FROM_MODEL)) {
      textures.remove("specularColor");
      textures.remove("specularStrength");
    }
    return new Material(
        color,
        isFilesMetal ? own.metallic() : Maps.isGiven(maps, Maps.METALLIC) ? 1 : 0,
        !isFilesMetal && Maps.isGiven(maps, Maps.ROUGHNESS) ? 1 : own.roughness(),
        own.normalScale(),
        cutoff,
        shading.surface().json(SurfaceSettings.TWO_SIDED) instanceof Boolean given
            ? given
            : own.doubleSided() || isCard,
        textures,
        own.extras()
            .with(
                emission(own, maps),
                Maps.isGiven(maps, Maps.OCCLUSION) ? 1 : own.extras().occlusion(),
                isBlended));
  }

  private static float cutoff(Material own, PartShading shading) {
    boolean isOpaque =
        followsFile(shading)
            ? own.alphaCutoff() == 0 && !Maps.isGiven(shading.maps(), Maps.OPACITY)
            : shading.surface().is(SurfaceSettings.ALPHA, "opaque");
    if (isOpaque) {
      return 0;
    }
    if (shading.surface().json(SurfaceSettings.CUTOFF) instanceof Double given) {
      return Math.max((float) given.doubleValue(), LEAST_CUTOFF);
    }
    return own.alphaCutoff() > 0 ? own.alphaCutoff() : USUAL_CUTOFF;
  }

  /**
   * The factor on the emission map. One that the Look gives shows its own colours, at least as
   * bright.
   */
  private static float[] emission(Material own, Values maps) {
    float[] factor = own.extras().emission();
    if (Maps.isGiven(maps, Maps.EMISSION)) {
      float level = Math.max(Math.max(factor[0], factor[1]), Math.max(factor[2], 1));
      return new float[] {level, level, level};
    }
    return maps.get(Maps.EMISSION).file().equals(Maps.NONE) ? new float[3] : factor.clone();
  }

  private static boolean followsFile(PartShading shading) {
    return shading.surface().is(SurfaceSettings.ALPHA, FileDefaultParam.FILE);
  }

  private static boolean hasAlpha(MapSource source, Predicate<String> ofFile) {
    String name = source.file();
    return AssetParam.isFile(name) ? ofFile.test(name) : name.startsWith("leaves-");
  }
}
