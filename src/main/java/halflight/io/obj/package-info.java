/**
 * The reader of Wavefront OBJ files and their MTL materials. Every index is checked here, since the
 * browser build checks none.
 */
package halflight.io.obj;
