/**
 * What lies over the picture: the tool bar and clock, the lights' handles, the wipe, and what a
 * pointer does to the model.
 */
package halflight.studio.overlay;
