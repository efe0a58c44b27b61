/**
 * {@code rig.js}: plays a rig, and poses its vertices on the GPU once for all the passes of a
 * frame. The viewer knows it only as {@link halflight.render.gl.RigScript}.
 */
package halflight.render.skinning;
