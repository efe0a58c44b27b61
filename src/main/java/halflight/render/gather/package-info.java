/**
 * {@code gather.js}: has a model's scattering baked, and multiplies that by each frame's light on
 * the GPU. It is fetched only for a model that light scatters through.
 */
package halflight.render.gather;
