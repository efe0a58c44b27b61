/**
 * A user's Radiance or OpenEXR panorama: read, searched for a sun, blurred for each roughness, and
 * packed into one texture. Plain Java.
 */
package halflight.io.hdr;
