/**
 * The workers that read and bake a model or a panorama, their messages, and the bindings of the
 * decoders that they fetch.
 */
package halflight.viewer.worker;
