"""Adds the model and its materials to the current scene, in a new collection. Open it in the Text Editor and run it."""

import sys
from pathlib import Path

import bpy

text = getattr(bpy.context.space_data, "text", None)
HERE = Path(bpy.path.abspath(text.filepath) if text else __file__).resolve().parent
sys.path.insert(0, str(HERE))

from halflight_blender import materials, model, nodes

groups = nodes.Groups(HERE)
materials.dress(model.Imported(HERE), groups)
