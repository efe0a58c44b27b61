/**
 * The export for Cycles. Open Shading Language has no swizzles, vectors of two or four, or unsigned
 * integers, so the GLSL is parsed and translated.
 */
package halflight.export.engine.osl;
