/**
 * Puts shader text together from the files in {@code shaders/} and from what the parameter
 * declarations imply. Plain Java, so that the renderer and the tests compile the same text.
 */
package halflight.shading;
