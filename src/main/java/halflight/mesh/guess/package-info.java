/**
 * Guesses what each part of a new model is, from its names, its mesh and its colour map, and so how
 * it should be shaded. It runs in {@code guess.js}.
 */
package halflight.mesh.guess;
