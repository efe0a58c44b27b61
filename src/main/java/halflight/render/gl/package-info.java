/**
 * One thin wrapper to each kind of WebGL resource, and the pools in which the scenes of one context
 * share them.
 */
package halflight.render.gl;
