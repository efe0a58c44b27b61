/** The export for Unreal 5: include files, Custom nodes and an editor script. */
package halflight.export.engine.unreal;
