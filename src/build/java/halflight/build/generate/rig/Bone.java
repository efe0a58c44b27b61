package halflight.build.generate.rig;

import org.joml.Vector3dc;

/**
 * A joint of a generated skeleton. It rests with the axes of the world.
 *
 * @param parent its name; empty for the root
 * @param place in the space that the model was built in
 */
public record Bone(String name, String parent, Vector3dc place) {}
