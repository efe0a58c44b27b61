"""Makes a new scene of the model, its materials and its lamps. Open it in the Text Editor and run it."""

import json
import sys
from pathlib import Path

import bpy

text = getattr(bpy.context.space_data, "text", None)
HERE = Path(bpy.path.abspath(text.filepath) if text else __file__).resolve().parent
sys.path.insert(0, str(HERE))

from halflight_blender import model, scene

# The shader's inputs that model.py has stored, by the kind of their attribute and its number.
STORED = {
    "GEOMETRY": {0: "RestPosition", 2: "Body", 3: "Bounce0", 4: "Bounce1", 5: "Bounce2"},
    "OBJECT": {0: "ModelX", 1: "ModelY"},
}


def fill(material, spec):
    if material.node_tree is None:
        material.use_nodes = True
    nodes, links = material.node_tree.nodes, material.node_tree.links
    nodes.clear()
    script = nodes.new("ShaderNodeScript")
    script.mode = "EXTERNAL"
    script.filepath = str(HERE / (spec["name"] + ".osl"))
    script.width = 320
    for name, path in spec["textures"].items():
        script.inputs[name].default_value = str(HERE / path)
    script.inputs["ImagesStartAtBottom"].default_value = bpy.app.version >= (5, 2)
    clock = script.inputs["Seconds"].driver_add("default_value").driver
    clock.expression = f"frame / {bpy.context.scene.render.fps}"

    def feed(kind, wires, **properties):
        node = nodes.new(kind)
        node.location = (-250, -180 * (len(nodes) - 2))
        for name, value in properties.items():
            setattr(node, name, value)
        for output, name in wires.items():
            links.new(node.outputs[output], script.inputs[name])

    for index in spec["uvSets"]:
        feed("ShaderNodeUVMap", {"UV": f"UV{index}"}, uv_map=model.uv_name(index))
    feed("ShaderNodeVertexColor", {"Color": "MeshColor", "Alpha": "MeshAlpha"})
    for kind, inputs in STORED.items():
        for index, name in inputs.items():
            feed(
                "ShaderNodeAttribute",
                {"Vector": name},
                attribute_type=kind,
                attribute_name=model.stored_name(kind, index),
            )

    output = nodes.new("ShaderNodeOutputMaterial")
    output.location = (400, 0)
    links.new(script.outputs["BSDF"], output.inputs["Surface"])
    if spec["isDisplaced"]:
        links.new(script.outputs["Displacement"], output.inputs["Displacement"])
        material.displacement_method = "DISPLACEMENT"
    # What it emits stands for reflected light, and is not worth sampling as a lamp.
    material.cycles.emission_sampling = "NONE"


def keep_lamps_off(objects):
    excluded = bpy.data.collections.new("Lit by inputs")
    for each in objects:
        excluded.objects.link(each)
    for each in excluded.collection_objects:
        each.light_linking.link_state = "EXCLUDE"
    for each in bpy.context.scene.objects:
        if each.type == "LIGHT":
            each.light_linking.receiver_collection = excluded


world = bpy.context.scene.world
imported = scene.create(HERE)
made = bpy.context.scene
made.world = world
# A Script node compiles its file, and gains its sockets, only while Cycles with OSL is the engine.
made.render.engine = "CYCLES"
made.cycles.shading_system = True
self_lit = set()
for spec in json.loads((HERE / "materials.json").read_text(encoding="utf-8")):
    for material in imported.materials_for(spec):
        fill(material, spec)
        if not spec["isTraced"]:
            self_lit.add(material)
imported.remove_unused_images()
keep_lamps_off(
    [
        each
        for each in imported.collection.all_objects
        if self_lit & {slot.material for slot in each.material_slots}
    ]
)
