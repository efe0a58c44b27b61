/** The baked model as a GLB: with its maps for the Model export, or bare for an engine's zip. */
package halflight.export.model;
