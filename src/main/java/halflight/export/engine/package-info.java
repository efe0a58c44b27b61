/**
 * The list of engines, and the bytes of their files. An engine is one package here, one folder of
 * templates under {@code exports/}, and one line in the list.
 */
package halflight.export.engine;
