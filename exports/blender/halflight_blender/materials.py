"""Gives each material its tree: maps and ramps, one group with the values, and an output for each renderer."""

import json
import re

import bpy

from . import images, lamps, nodes, shader

PANELS = {"part": "From the model's file", "masked": "Under the mask", "extensions": "glTF's extensions"}


def title(name):
    """`baseColor` is "Base Color", and `map_color` is "Map Color"."""
    return re.sub("(?<=[a-z])(?=[A-Z])|_", " ", name).title().replace("Mm", "mm")


def add_value(group, value, panels):
    if value["group"] not in panels:
        name = PANELS.get(value["group"])
        panels[value["group"]] = group.interface.new_panel(
            name or title(value["group"]), default_closed=bool(name)
        )
    kind = "NodeSocketColor" if "color" in value else "NodeSocketInt" if "choice" in value else nodes.FLOAT
    socket = group.interface.new_socket(title(value["name"]), socket_type=kind, parent=panels[value["group"]])
    socket.description = value["help"]
    if "number" in value:
        socket.min_value, socket.max_value = value["min"], value["max"]
    elif "choice" in value:
        socket.min_value, socket.max_value = 0, len(value["options"]) - 1
        socket.description += ". " + ", ".join(f"{i}: {option}" for i, option in enumerate(value["options"]))
    socket.default_value = default_of(value)
    return socket


def default_of(value):
    return (*value["color"], 1) if "color" in value else value.get("choice", value.get("number"))


def new_shader(spec, groups):
    """The group, with its stages and with the inputs that they read. shader.wire fills it."""
    name = f"{title(spec['technique'])} ({spec['name']})"
    graphs = json.loads((groups.folder / spec["shader"]).read_text())
    stages = {stage: groups.build(f"{stage}: {name}", graph) for stage, graph in graphs.items()}
    read = {
        item.name: item.socket_type
        for stage in stages.values()
        for item in stage.interface.items_tree
        if item.in_out == "INPUT"
    }
    group = nodes.new_group(
        name, outputs={"EEVEE": nodes.SHADER, "Cycles": nodes.SHADER, "Displacement": nodes.VECTOR}
    )
    names, panels = {}, {}
    for field, kind in read.items():
        if kind == nodes.CLOSURE:
            names[group.interface.new_socket(title(field), socket_type=kind).identifier] = field
    for field, value in spec["values"].items():
        if field in read:
            names[add_value(group, value, panels).identifier] = field
    sizes = [field for field in read if field.endswith("_size")]
    panel = sizes and group.interface.new_panel("Sizes of the maps", default_closed=True)
    for field in sizes:
        names[group.interface.new_socket(title(field), socket_type=nodes.VECTOR, parent=panel).identifier] = (
            field
        )
    group[shader.STAGES], group[shader.NAMES] = stages, names
    return group


def add_closure(tree, name, node, row):
    """Wraps a node in a closure zone, so that the group can read it at places of its own choice."""
    start, end = tree.add("NodeClosureInput"), tree.add("NodeClosureOutput")
    start.pair_with_output(end)
    nodes.declare(end, name)
    tree.feed(node.inputs[0], start.outputs[0])
    for socket in nodes.closure_sockets(name)[1]:
        tree.feed(end.inputs[socket], node.outputs[socket])
    node.label = title(name)
    for each, x in ((start, -780), (node, -580), (end, -260)):
        each.location = (x, -340 * row)
    return end.outputs[0]


def add_ramp(tree, ramp):
    node = tree.add("ValToRGB")
    node.color_ramp.interpolation = "CONSTANT" if ramp["isStepped"] else "LINEAR"
    stops = node.color_ramp.elements
    stops.remove(stops[1])
    for i, (position, *color) in enumerate(ramp["stops"]):
        (stops.new(position) if i else stops[0]).color = (*color, 1)
    return node


def add_texture(tree, image, spec, is_mipmaps, is_globe):
    # EEVEE's Cubic chooses no mipmap, so it shows no seam where the coordinates jump.
    interpolation = "Cubic" if is_mipmaps or is_globe else "Closest" if spec["isNearest"] else "Linear"
    shown = images.mipmaps(image) if is_mipmaps else image
    return tree.add("TexImage", image=shown, extension=spec["wrap"], interpolation=interpolation)


def fill(material, spec, group, folder):
    material.node_tree.nodes.clear()
    tree = nodes.Tree(material.node_tree)
    node = tree.add("Group", node_tree=group, width=300)
    for row, socket in enumerate(
        sorted(node.inputs, key=lambda each: group[shader.NAMES][each.identifier] not in spec["ramps"])
    ):
        field = group[shader.NAMES][socket.identifier]
        slot, _, use = field.removeprefix("map_").partition("_")
        if field in spec["values"]:
            socket.default_value = default_of(spec["values"][field])
        elif field in spec["ramps"]:
            tree.feed(socket, add_closure(tree, field, add_ramp(tree, spec["ramps"][field]), row))
        else:
            source = spec["maps"]["map_" + slot]
            image = images.load(folder / source["path"], source["isSrgb"])
            if use == "size":
                socket.default_value = (*image.size, 0)
            else:
                texture = add_texture(tree, image, source, use == "mipmaps", spec["isDisplaced"])
                tree.feed(socket, add_closure(tree, field, texture, row))
    for row, renderer in enumerate(("EEVEE", "Cycles")):
        output = tree.add("OutputMaterial", {"Surface": node.outputs[renderer]}, target=renderer.upper())
        output.location = (520, -220 * row)
        if spec["isDisplaced"]:
            tree.feed(output.inputs["Displacement"], node.outputs["Displacement"])
        if renderer == "EEVEE":
            # Unless it is told that the surface is thin, EEVEE's Translucent is a ball's.
            tree.feed(output.inputs["Thickness"], tree.add("Value", location=(340, -120)).outputs[0])
    material.displacement_method = "DISPLACEMENT" if spec["isDisplaced"] else "BUMP"
    material.surface_render_method = "BLENDED" if spec["isBlended"] else "DITHERED"
    material.use_backface_culling = spec["isCulled"]
    # Windows cast a whole shadow, as in Halflight.
    material.use_transparent_shadow = spec["isCutOut"]
    # What it emits stands for reflected light, and is not worth sampling as a lamp.
    material.cycles.emission_sampling = "NONE"
    material.cycles.use_bump_map_correction = False


def dress(imported, groups):
    """Rebuilds the materials of a model.Imported, and has them follow the scene's lamps."""
    shaders = {}
    for spec in json.loads((groups.folder / "materials.json").read_text(encoding="utf-8")):
        if spec["shader"] not in shaders:
            shaders[spec["shader"]] = new_shader(spec, groups)
        for material in imported.materials_for(spec):
            fill(material, spec, shaders[spec["shader"]], groups.folder)
            material.max_vertex_displacement = 2 * imported.unit if spec["isDisplaced"] else 0
    imported.remove_unused_images()
    follow_lamps(shaders.values(), imported.center(), groups)


def follow_lamps(shaders, place, groups):
    scene = bpy.context.scene
    followed = [lamps.follow(lamp, groups) for lamp in lamps.strongest(scene, place)]
    scene_group = lamps.scene_group(scene)
    for each in shaders:
        shader.wire(each, scene_group, followed)
