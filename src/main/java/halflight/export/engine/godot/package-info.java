/** The export for Godot 4: shaders, materials and scenes. */
package halflight.export.engine.godot;
