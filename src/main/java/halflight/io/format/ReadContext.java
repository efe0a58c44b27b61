package halflight.io.format;

import halflight.io.file.SideFiles;
import halflight.io.image.TextureConverter;
import halflight.scene.OriginalMaterial;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a reader works with.
 *
 * @param converter makes the maps that the reader orders from it, once the scene has been read
 * @param warnings becomes the scene's list
 * @param originals gains a glTF's materials as the file has them; null if they are not wanted
 */
public record ReadContext(
    SideFiles files,
    TextureConverter converter,
    List<String> warnings,
    ReaderPlatform platform,
    @Nullable List<OriginalMaterial> originals) {}
