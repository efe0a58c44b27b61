/**
 * Reads and converts maps in a worker: one channel, an inversion, a smaller size, or 16-bit
 * heights. It runs in the browser.
 */
package halflight.viewer.maps;
