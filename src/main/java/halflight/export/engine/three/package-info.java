/** The export for three.js: material modules and a demo page. */
package halflight.export.engine.three;
