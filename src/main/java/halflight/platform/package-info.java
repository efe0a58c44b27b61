/**
 * The few web bindings that TeaVM lacks, and the crossing of plain data and errors between Java and
 * JavaScript.
 */
package halflight.platform;
