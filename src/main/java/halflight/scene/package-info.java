/**
 * A model as its file has it: nodes, primitives, materials, skins, morph targets and clips. Every
 * reader returns a scene. Plain Java.
 */
package halflight.scene;
