/**
 * The sizes of images, and the conversion of those that a browser cannot take as they are. Plain
 * Java.
 */
package halflight.io.image;
