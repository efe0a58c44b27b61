/** The work that is open, its undo history, and the one class that changes it. Plain Java. */
package halflight.studio.state;
