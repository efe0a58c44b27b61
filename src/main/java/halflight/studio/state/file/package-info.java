/** The user's files as data: what identifies them, and what their names suggest. Plain Java. */
package halflight.studio.state.file;
