/**
 * What the passes draw with: a scene's draws and materials on the GPU, and a frame's state and
 * targets.
 */
package halflight.render.draw;
