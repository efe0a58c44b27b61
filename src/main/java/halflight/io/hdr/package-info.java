/**
 * A user's Radiance or OpenEXR panorama: read, blurred for each roughness, and packed into one
 * texture. Plain Java.
 */
package halflight.io.hdr;
