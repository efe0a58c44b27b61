/**
 * The export for Blender's EEVEE and Cycles: each material as node groups that are compiled from
 * its GLSL, and the scripts that build them.
 */
package halflight.export.engine.blender;
