/**
 * From a request to a scene: the wanted Look and the queue of changes to it, the files that it
 * names, and their loads.
 */
package halflight.viewer.load;
