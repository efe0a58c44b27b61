/**
 * Changes to classes as TeaVM reads them, so that they compile or make a smaller script. What a
 * caller gets from them stays the same.
 */
package halflight.build.patch;
