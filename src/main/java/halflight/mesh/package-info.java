/**
 * A scene merged into one static mesh, as the renderer, the bake and the exporters take it. Plain
 * Java: the same code runs in the build and in the workers.
 */
package halflight.mesh;
