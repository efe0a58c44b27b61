/**
 * The glTF reader, and its plugins for what needs other files, a decoder or new images. Every
 * offset and index is checked here, since the browser build checks none.
 */
package halflight.io.gltf;
