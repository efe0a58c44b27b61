/**
 * Paints a world's maps from its structure, with {@code shaders/world}, on a worker's own canvas.
 * The viewer runs it as {@code world.js}, and the export worker calls it directly.
 */
package halflight.world.paint;
