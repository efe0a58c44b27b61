/**
 * Where an FBX's models and blend shapes are, in its own pose or at a time of a take, and the takes
 * baked to clips. Plain Java.
 */
package halflight.io.fbx.animation;
