/**
 * Assembles a material's shader from the project's GLSL, and translates or links it for an engine's
 * language.
 */
package halflight.export.shader;
