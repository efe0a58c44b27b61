/**
 * Compiles the shared GLSL to graphs of Blender's shader nodes, which have no calls, loops or
 * branches: functions are inlined, loops unrolled, and both sides of a branch mixed.
 */
package halflight.export.nodes;
