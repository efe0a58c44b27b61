/**
 * A world's structure, from its seed: plates, heights, rain, rivers, storms and rings. It uses only
 * integers, the four operations and square roots, so every machine gets the same result.
 */
package halflight.world;
