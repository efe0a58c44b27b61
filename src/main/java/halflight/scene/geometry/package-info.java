/** Normals, welding and triangulation, on vertices in flat arrays. Plain Java. */
package halflight.scene.geometry;
