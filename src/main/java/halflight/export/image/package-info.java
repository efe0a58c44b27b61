/** The images that exports make themselves: ramps as strips, written as PNG. */
package halflight.export.image;
