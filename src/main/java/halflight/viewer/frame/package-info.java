/**
 * Puts resolved scenes on the element's canvas: its context, when to draw and at what size, and
 * captured pictures.
 */
package halflight.viewer.frame;
