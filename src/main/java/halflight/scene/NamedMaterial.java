package halflight.scene;

/**
 * A material of the scene.
 *
 * @param name as the file has it, so it may be empty or the same as another's
 */
public record NamedMaterial(String name, Material material) {}
