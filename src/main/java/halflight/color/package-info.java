/**
 * Colour channels as files store them: the sRGB curve, and bytes that stand for 0 to 1. Plain Java.
 */
package halflight.color;
