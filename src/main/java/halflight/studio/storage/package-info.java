/**
 * The rules by which work outlives the page: Earlier work, its files, links and projects. Plain
 * Java; {@code web} has the browser's side.
 */
package halflight.studio.storage;
