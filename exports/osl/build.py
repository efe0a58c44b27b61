"""Adds the model, its materials and its lamps to the scene. Open it in the Text Editor and run it."""

import json
import math
from pathlib import Path

import bpy
from mathutils import Vector

text = getattr(bpy.context.space_data, "text", None)
HERE = Path(bpy.path.abspath(text.filepath) if text else __file__).resolve().parent
SPEC = json.loads((HERE / "scene.json").read_text(encoding="utf-8"))
SCENE = bpy.context.scene


def import_parts():
    """Each part's object, by its name in the file. Blender numbers a name that is taken."""
    bpy.ops.import_scene.gltf(filepath=str(HERE / SPEC["mesh"]))
    return {part.name.split(".")[0]: part for part in bpy.context.selected_objects}


def build_material(spec, mesh):
    material = bpy.data.materials.new(spec["name"])
    material.use_nodes = True
    nodes, links = material.node_tree.nodes, material.node_tree.links
    nodes.clear()
    script = nodes.new("ShaderNodeScript")
    script.mode = "EXTERNAL"
    script.filepath = str(HERE / (spec["name"] + ".osl"))
    script.width = 320
    for name, path in spec["textures"].items():
        script.inputs[name].default_value = str(HERE / path)
    clock = script.inputs["Seconds"].driver_add("default_value").driver
    clock.expression = f"frame / {SCENE.render.fps}"

    for i, layer in enumerate(mesh.uv_layers[:7]):
        uv = nodes.new("ShaderNodeUVMap")
        uv.uv_map = layer.name
        uv.location = (-250, -130 * (i + 1))
        links.new(uv.outputs["UV"], script.inputs[f"UV{i}"])
    if mesh.color_attributes:
        color = nodes.new("ShaderNodeVertexColor")
        color.layer_name = mesh.color_attributes[0].name
        color.location = (-250, 0)
        links.new(color.outputs["Color"], script.inputs["MeshColor"])
        links.new(color.outputs["Alpha"], script.inputs["MeshAlpha"])

    output = nodes.new("ShaderNodeOutputMaterial")
    output.location = (400, 0)
    links.new(script.outputs["BSDF"], output.inputs["Surface"])
    if spec["displaced"]:
        links.new(script.outputs["Displacement"], output.inputs["Displacement"])
        # The setting moved in Blender 4.1.
        owner = material if hasattr(material, "displacement_method") else material.cycles
        owner.displacement_method = "DISPLACEMENT"
    # What it emits stands for reflected light, and is not worth sampling as a lamp.
    material.cycles.emission_sampling = "NONE"
    return material


def dress(parts):
    """Assigns the materials, and returns the objects that are lit by their shaders' inputs."""
    self_lit = []
    for spec in SPEC["materials"]:
        part = parts[spec["part"]]
        if spec["name"] != spec["part"]:
            ground, part = part, bpy.data.objects.new(spec["name"], part.data.copy())
            part.parent = ground
            bpy.context.collection.objects.link(part)
        else:
            # The importer's placeholder has the name that ours should have.
            bpy.data.materials.remove(part.data.materials[0])
        part.data.materials.clear()
        part.data.materials.append(build_material(spec, part.data))
        if not spec["traced"]:
            self_lit.append(part)
    return self_lit


def add_lamp(spec):
    metres = SPEC["metres"]
    light = bpy.data.lights.new(SPEC["look"], spec["type"])
    light.color = spec["color"]
    lamp = bpy.data.objects.new(light.name, light)
    lamp.location = metres * Vector(spec["position"])
    lamp.rotation_euler = Vector(spec["direction"]).to_track_quat("Z", "Y").to_euler()
    # White Lambert shows 1 under an irradiance of pi.
    if spec["type"] == "SUN":
        light.energy = math.pi * spec["intensity"]
        light.angle = math.radians(spec["size"])
    else:
        light.energy = (2 * math.pi * metres) ** 2 * spec["intensity"]
        light.shadow_soft_size = metres * math.sin(math.radians(spec["size"]) / 2)
    if spec["type"] == "SPOT":
        light.spot_size = math.radians(spec["cone"])
        light.spot_blend = spec["coneSoftness"]
    bpy.context.collection.objects.link(lamp)
    return lamp


def keep_off(lamps, objects):
    excluded = bpy.data.collections.new(SPEC["look"] + " lit by inputs")
    for each in objects:
        excluded.objects.link(each)
    for each in excluded.collection_objects:
        each.light_linking.link_state = "EXCLUDE"
    for lamp in lamps:
        lamp.light_linking.receiver_collection = excluded


# A Script node compiles its file, and gains its sockets, only while Cycles with OSL is the engine.
SCENE.render.engine = "CYCLES"
SCENE.cycles.device = "CPU"
SCENE.cycles.shading_system = True
self_lit = dress(import_parts())
lamps = [add_lamp(spec) for spec in SPEC["lamps"]]
if self_lit:
    keep_off(lamps, self_lit)
