/**
 * The shading maths again, in doubles, to check the GPU by: {@code skin.glsl} has the twin {@code
 * SkinGlsl}, function for function. A small renderer draws a sphere with the twins.
 */
package halflight.shading.reference;
