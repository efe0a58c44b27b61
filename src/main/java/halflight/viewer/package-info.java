/**
 * The entry point of {@code halflight.js}, which is both {@code <half-light>} and its worker. Data
 * flows from {@code element} through {@code load} to {@code frame}.
 */
package halflight.viewer;
