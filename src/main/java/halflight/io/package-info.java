/**
 * Finds the model among a user's files, and reads it by one of a list of formats. Each format is a
 * package of its own. Plain Java.
 */
package halflight.io;
