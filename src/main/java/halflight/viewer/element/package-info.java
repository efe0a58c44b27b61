/**
 * The members, attributes and input of {@code <half-light>}, and the controller that takes what
 * they ask for through {@code load} to {@code frame}.
 */
package halflight.viewer.element;
