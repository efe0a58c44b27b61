/**
 * Draws a scene with WebGL2, using nothing beyond what that guarantees. {@code plan} decides what
 * to draw, {@code pass} draws it, and {@code gl} wraps WebGL. A frame allocates nothing.
 */
package halflight.render;
