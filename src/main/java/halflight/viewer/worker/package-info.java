/**
 * The workers that read and bake a model, read a panorama or convert a map; their messages; and the
 * bindings of the decoders that they fetch.
 */
package halflight.viewer.worker;
