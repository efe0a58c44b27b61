package halflight.scene;

import java.util.List;
import java.util.Map;

/**
 * What a reader found in a file, in the file's units and with Y up. Attributes may be views on the
 * file's bytes.
 *
 * @param nodes each comes after its parent
 * @param materials those that some primitive uses
 * @param warnings what was left out or guessed, in words for the user
 * @param look the partial Look, as JSON, that a model exported from Halflight carries; else empty
 */
public record Scene(
    List<Node> nodes,
    List<NamedMaterial> materials,
    List<SkinBinding> skins,
    List<Clip> clips,
    List<String> warnings,
    Map<String, Object> look) {}
