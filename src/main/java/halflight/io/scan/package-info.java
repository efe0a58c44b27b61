/** Reads PLY and STL, the formats of scanners and printers: one mesh with no unit. Plain Java. */
package halflight.io.scan;
