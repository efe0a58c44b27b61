/**
 * Users' files as bytes, how they find each other, and the limits on what they may hold. Plain
 * Java.
 */
package halflight.io.file;
