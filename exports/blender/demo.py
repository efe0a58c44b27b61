"""Makes a new scene of the model under the Look's lamps, camera and world. Open it in the Text Editor and run it."""

import sys
from pathlib import Path

import bpy

text = getattr(bpy.context.space_data, "text", None)
HERE = Path(bpy.path.abspath(text.filepath) if text else __file__).resolve().parent
sys.path.insert(0, str(HERE))

from halflight_blender import materials, nodes, scene, world

groups = nodes.Groups(HERE)
imported = scene.create(HERE)
world.create(bpy.context.scene, imported.look, groups)
materials.dress(imported, groups)
