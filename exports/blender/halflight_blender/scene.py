"""Makes a new scene with the model, and with the Look's lamps, camera and view transform."""

import math

import bpy
from mathutils import Matrix, Quaternion, Vector

from . import model

VIEW_TRANSFORMS = {"neutral": "Khronos PBR Neutral", "agx": "AgX", "none": "Standard"}


def add_object(scene, name, data):
    made = bpy.data.objects.new(name, data)
    scene.collection.objects.link(made)
    return made


def add_lamp(scene, spec, unit):
    light = bpy.data.lights.new(spec["type"].title(), spec["type"])
    light.color, light.use_shadow = spec["color"], spec["shadow"]
    lamp = add_object(scene, light.name, light)
    lamp.location = unit * Vector(spec["position"])
    lamp.rotation_euler = Vector(spec["direction"]).to_track_quat("Z", "Y").to_euler()
    # White Lambert shows 1 under an irradiance of pi.
    if spec["type"] == "SUN":
        light.energy = math.pi * spec["intensity"]
        light.angle = math.radians(spec["size"])
    else:
        light.energy = (2 * math.pi * unit) ** 2 * spec["intensity"]
        light.shadow_soft_size = lamp.location.length * math.sin(math.radians(spec["size"]) / 2)
        light["halflight_range"] = spec["range"]
    if spec["type"] == "SPOT":
        light.spot_size = math.radians(spec["cone"])
        light.spot_blend = spec["coneSoftness"]


def add_camera(scene, spec, unit):
    lens = bpy.data.cameras.new("Camera")
    lens.sensor_fit, lens.angle_y = "VERTICAL", math.radians(spec["fov"])
    eye, back, up = (Vector(spec[name]) for name in ("position", "back", "up"))
    lens.clip_start, lens.clip_end = unit * max(0.004, 0.1 * (eye.length - 2)), unit * (eye.length + 20)
    scene.camera = add_object(scene, lens.name, lens)
    scene.camera.matrix_world = Matrix.LocRotScale(
        unit * eye, Matrix((up.cross(back), up, back)).transposed(), None
    )


def create(folder):
    """Makes the new scene the current one, and returns its model.Imported."""
    look = model.read_look(folder)
    scene = bpy.data.scenes.new(look["look"])
    bpy.context.window.scene = scene
    scene.view_settings.view_transform = VIEW_TRANSFORMS[look["toneMap"]]
    scene.view_settings.exposure = look["exposure"]
    # Hair cards and leaves lie many deep, and Cycles ends a path that has passed more layers.
    scene.cycles.transparent_max_bounces = 64
    for spec in look["lamps"]:
        add_lamp(scene, spec, look["unit"])
    add_camera(scene, look["camera"], look["unit"])
    imported = model.Imported(folder)
    stand = add_object(scene, "Placement", None)
    stand.matrix_world = Quaternion(look["placement"]).to_matrix().to_4x4() @ Matrix.Translation(
        -imported.center()
    )
    for each in imported.collection.all_objects:
        each.parent = each.parent or stand
    ends = [
        each.animation_data.action.frame_range[1]
        for each in imported.animated()
        if each.animation_data.action
    ]
    scene.frame_start, scene.frame_end = 0, round(max(ends, default=scene.frame_end))
    scene.frame_set(0)
    return imported
