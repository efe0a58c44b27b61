/**
 * The Look: all that decides a picture, as checked and immutable JSON. Each class declares one of
 * its sections, with the geometry that follows from it, such as the camera's axes.
 */
package halflight.look;
