/**
 * The syntax of FBX, binary and text: records, their arrays, and the graph of objects that they
 * describe. Plain Java.
 */
package halflight.io.fbx.document;
