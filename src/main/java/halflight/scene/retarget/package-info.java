/** Moves clips from the skeleton of one file to that of another, by joint name. Plain Java. */
package halflight.scene.retarget;
