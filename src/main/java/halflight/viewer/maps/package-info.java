/**
 * Applies a map slot's channel and invert settings to an image, off the page's thread. The viewer
 * fetches it as {@code maps.js}, and the export worker has it built in.
 */
package halflight.viewer.maps;
