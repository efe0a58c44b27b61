package halflight.export.mesh;

import halflight.scene.OriginalMaterial;
import halflight.scene.Texture;
import java.util.List;
import java.util.Map;

/**
 * What the user's scene has of one part.
 *
 * @param material its index in the scene's materials
 * @param layouts for each UV set of the merged part, a map with the file's set and transform; then
 *     one for each of {@code undrawnMaps}
 * @param undrawnMaps those that the viewer has no UV set for, each with its place in {@code
 *     layouts} as its set
 * @param uvSets how many of the file's are the user's own, and not an earlier export's
 */
public record SourcePart(
    int material,
    List<Piece> pieces,
    List<Texture> layouts,
    Map<String, Texture> undrawnMaps,
    int uvSets,
    OriginalMaterial original) {}
