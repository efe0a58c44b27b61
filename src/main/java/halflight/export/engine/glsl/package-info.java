/** The export as plain GLSL ES 3.00, for any other renderer. */
package halflight.export.engine.glsl;
