/**
 * Draws a {@link halflight.render.ResolvedScene} with WebGL2, using nothing beyond what that
 * guarantees. All that is costly happens when a scene is staged; a frame allocates nothing.
 */
package halflight.render;
