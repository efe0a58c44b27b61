/** Puts the studio's services together, and holds what is selected or switched on. */
package halflight.studio.workspace;
