package halflight.io.format;

import halflight.io.file.SideFiles;
import halflight.io.image.TextureConverter;
import java.util.List;

/**
 * What a reader works with.
 *
 * @param converter makes the maps that the reader orders from it, once the scene has been read
 * @param warnings becomes the scene's list
 */
public record ReadContext(
    SideFiles files, TextureConverter converter, List<String> warnings, ReaderPlatform platform) {}
