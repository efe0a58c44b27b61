/** A model's clips as the studio sees them: their lengths and reach, and the clock. Plain Java. */
package halflight.studio.state.animation;
