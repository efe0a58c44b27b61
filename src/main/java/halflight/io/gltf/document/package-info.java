/**
 * A glTF file's JSON, buffers and accessors. Every offset and index is checked here, since the
 * browser build checks none.
 */
package halflight.io.gltf.document;
