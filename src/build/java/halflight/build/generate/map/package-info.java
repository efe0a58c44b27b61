/** Images of floats, and the terrain and coasts that the built-in maps are drawn from. */
package halflight.build.generate.map;
