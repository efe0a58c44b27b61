/**
 * The parts of glTF that are fetched on demand: side files, decoders, instancing, and materials
 * that need converting.
 */
package halflight.io.gltf.plugin;
