/**
 * The user's own scene beside its merged model: which vertices have which bake, and where an
 * exported mesh keeps it.
 */
package halflight.export.mesh;
