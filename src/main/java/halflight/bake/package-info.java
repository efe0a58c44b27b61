/**
 * Casts rays at a model to find each vertex's thickness, occlusion and bounced light. The same
 * model always gives the same bake.
 */
package halflight.bake;
