"""For BlenderRun: runs the scripts of exports, checks what they leave, and renders them.

blender --background --factory-startup --python blender-pictures.py -- SIDE FOLDER...
"""

import runpy
import sys
from pathlib import Path

import bpy
import numpy as np

SIDE, *FOLDERS = sys.argv[sys.argv.index("--") + 1 :]
ENGINES = {"EEVEE": "BLENDER_EEVEE", "Cycles": "CYCLES"}


def render(renderer, path, side, samples):
    scene = bpy.context.scene
    scene.render.engine, scene.render.filepath = ENGINES[renderer], str(path)
    scene.render.resolution_x = scene.render.resolution_y = side
    scene.eevee.taa_render_samples, scene.cycles.samples = samples, 4 * samples
    # The viewer's pixel is a box.
    scene.render.filter_size, scene.cycles.pixel_filter_type = 1, "BOX"
    scene.cycles.use_denoising, scene.render.dither_intensity = False, 0
    bpy.ops.render.render(write_still=True)


def settings(scene):
    """What no script may change in the user's scene."""
    owners = (scene, scene.render, scene.cycles, scene.eevee, scene.view_settings, bpy.data.lights["Light"])
    plain = (bool, int, float, str, bpy.types.ID)
    return [
        (name, value)
        for each in owners
        for name in dir(each)
        if isinstance(value := getattr(each, name), plain)
    ]


def brightness(folder):
    render("Cycles", folder / "check.png", 24, 1)
    return np.mean(np.reshape(bpy.data.images.load(str(folder / "check.png")).pixels, (-1, 4))[:, :3])


def check_the_users_scene(folder):
    """build.py adds a collection and nothing else, even twice, and the materials follow the scene's lamp."""
    scene = bpy.context.scene
    before, objects = settings(scene), set(scene.objects)
    for _ in range(2):
        runpy.run_path(str(folder / "build.py"))
    assert settings(scene) == before
    assert set(scene.objects) - objects == {
        each for added in scene.collection.children[1:] for each in added.all_objects
    }

    scene.world, bpy.data.objects["Cube"].hide_render = None, True
    scene.camera.data.lens = 600
    assert brightness(folder) > 0.01
    bpy.data.lights["Light"].energy = 0
    assert brightness(folder) < 0.001, "the materials glow with no light"
    bpy.data.lights["Light"].energy = 1000
    bpy.context.view_layer.update()
    bpy.data.objects.remove(bpy.data.objects["Light"])
    assert brightness(folder) < 0.001, "the materials still show a deleted lamp"


def check_the_clip_plays(scene):
    def vertices():
        graph = bpy.context.evaluated_depsgraph_get()
        return [
            v.co[:]
            for each in scene.objects
            if each.type == "MESH"
            for v in each.evaluated_get(graph).data.vertices
        ]

    first = vertices()
    scene.frame_set(scene.frame_end // 3)
    assert vertices() != first
    scene.frame_set(0)


check_the_users_scene(Path(FOLDERS[0]).resolve())
for folder in [Path(each).resolve() for each in FOLDERS]:
    runpy.run_path(str(folder / "demo.py"))
    scene = bpy.context.scene
    if '"clip": ""' not in (folder / "scene.json").read_text():
        check_the_clip_plays(scene)
    scene.render.resolution_x = scene.render.resolution_y = int(SIDE)
    runpy.run_path(str(folder / "relight.py"))
    for renderer in ENGINES:
        render(renderer, folder / f"{renderer}.png", int(SIDE), 16)
