/** The export for Unity's URP: shaders, materials and their import settings. */
package halflight.export.engine.unity;
