/**
 * Decides what a frame draws, in which order and with which programs. It is plain Java and makes no
 * GL call, so unit tests cover it.
 */
package halflight.render.plan;
