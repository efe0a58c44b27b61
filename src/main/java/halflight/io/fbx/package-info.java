/**
 * Reads FBX 7.x into a scene: nodes, meshes, materials, skins, blend shapes and takes. Plain Java,
 * in a script of its own.
 */
package halflight.io.fbx;
