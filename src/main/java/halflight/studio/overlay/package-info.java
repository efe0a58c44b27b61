/**
 * The tools on the picture: the tool bar and clock, the lights' handles, previews, painting, and
 * what hovering and clicking do on the model.
 */
package halflight.studio.overlay;
