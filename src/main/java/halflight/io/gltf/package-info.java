/**
 * The glTF reader, which makes a scene of a document. The viewer's own script has it without the
 * plugins. Plain Java.
 */
package halflight.io.gltf;
