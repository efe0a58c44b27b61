/**
 * What moves a merged mesh: its joints, morph targets and clips. It finds each frame's joint
 * matrices and weights, and {@code render.skinning} applies them to the vertices.
 */
package halflight.rig;
