/** Users' files as bytes, and the limits on what they may hold. Plain Java. */
package halflight.io.file;
