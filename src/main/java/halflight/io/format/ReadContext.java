package halflight.io.format;

import halflight.io.file.SideFiles;
import halflight.io.image.TextureConverter;
import halflight.scene.OriginalGltf;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a reader works with.
 *
 * @param converter makes the maps that the reader orders from it, once the scene has been read
 * @param warnings becomes the scene's list
 * @param originals gains what a glTF has beyond its scene; null if that is not wanted
 */
public record ReadContext(
    SideFiles files,
    TextureConverter converter,
    List<String> warnings,
    ReaderPlatform platform,
    @Nullable OriginalGltf originals) {}
