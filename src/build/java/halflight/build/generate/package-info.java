/**
 * What the generators of the built-in models share, and the simplest of them. They run in the
 * build, and give the same model every time.
 */
package halflight.build.generate;
