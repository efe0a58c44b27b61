/**
 * Turns the user's files into work. Files are hashed and read first, and the work changes only once
 * all of them have loaded.
 */
package halflight.studio.open;
