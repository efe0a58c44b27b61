/**
 * Zip archives in memory. Plain Java: {@code java.util.zip} deflates and computes checksums, and
 * the reader and writer say why they handle the headers themselves.
 */
package halflight.io.zip;
