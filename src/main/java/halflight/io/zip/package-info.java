/**
 * Zip archives in memory. Plain Java: {@code java.util.zip} compresses and sums, while the records
 * round its output are handled here, since TeaVM's own zip streams garble names that are not ASCII
 * and cannot tell an archive's size before they unpack it.
 */
package halflight.io.zip;
