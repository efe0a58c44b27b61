"""Has the current scene's Halflight materials follow its lamps. Run it after you add or delete one."""

import sys
from pathlib import Path

import bpy

text = getattr(bpy.context.space_data, "text", None)
HERE = Path(bpy.path.abspath(text.filepath) if text else __file__).resolve().parent
sys.path.insert(0, str(HERE))

from halflight_blender import materials, nodes, shader

materials.follow_lamps(
    shader.of_scene(bpy.context.scene), bpy.context.scene.cursor.location, nodes.Groups(HERE)
)
