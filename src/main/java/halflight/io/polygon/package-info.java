/** Polygons with values at their corners, made into a scene's indexed triangles. Plain Java. */
package halflight.io.polygon;
