/**
 * The parts of glTF that are fetched on demand: side files, decoders, sparse data, instancing, and
 * materials that need converting.
 */
package halflight.io.gltf.plugin;
