"""Node groups that tell materials of the scene: one for each lamp that they follow, and one for the rest."""

import math

from . import nodes

MOST_FOLLOWED = 8

# The custom property of a light that falls off as Halflight's do, to nothing at this many model units.
RANGE = "halflight_range"

# What white Lambert shows under one watt, from one unit away.
PER_WATT = {"SUN": 1 / math.pi, "AREA": 1 / math.pi**2, "POINT": 0.25 / math.pi**2, "SPOT": 0.25 / math.pi**2}


def strongest(scene, place):
    """The lamps that matter most at a place."""

    def brightness(lamp):
        light = lamp.data
        separation = 1 if light.type == "SUN" else (lamp.matrix_world.translation - place).length
        return (
            PER_WATT[light.type]
            * light.energy
            * 2**light.exposure
            * max(light.color)
            / max(separation**2, 1e-9)
        )

    lamps = [
        each for each in scene.objects if each.type == "LIGHT" and not each.hide_render and each.visible_get()
    ]
    return sorted(lamps, key=brightness, reverse=True)[:MOST_FOLLOWED]


def drive(socket, index, lamp, expression, **paths):
    """The expressions are simple ones, which run where Blender's Python scripts may not."""
    driver = socket.driver_add("default_value", index).driver
    driver.expression = expression
    for name, path in paths.items():
        variable = driver.variables.new()
        variable.name = name
        variable.targets[0].id = lamp
        variable.targets[0].data_path = path


def follow(lamp, groups):
    """A group whose outputs are an Arrival, and which drivers keep in step with the lamp."""
    tree = nodes.Tree(
        nodes.new_group(".Lamp " + lamp.name, outputs=nodes.socket_types(groups.graphs["Arrival"]["outputs"]))
    )
    kind = lamp.data.type
    fixed = {"isLocal": kind != "SUN", "isArea": kind == "AREA", "range": lamp.data.get(RANGE, 0)}
    node = tree.add("Group", fixed, node_tree=groups.shared("Arrival"))
    for i in range(3):
        drive(node.inputs["position"], i, lamp, "x", x=f"matrix_world[3][{i}]")
        drive(node.inputs["axis"], i, lamp, "x", x=f"matrix_world[2][{i}]")
        drive(
            node.inputs["color"],
            i,
            lamp,
            f"0 if hidden else {PER_WATT[kind]} * watts * pow(2, stops) * tint * (glow if is_hot else 1)",
            hidden="hide_render",
            watts="data.energy",
            stops="data.exposure",
            tint=f"data.color[{i}]",
            glow=f"data.temperature_color[{i}]",
            is_hot="data.use_temperature",
        )
    expression, size = {"SUN": ("sin(x / 2)", "angle"), "AREA": ("0.7 * x", "size")}.get(
        kind, ("x", "shadow_soft_size")
    )
    drive(node.inputs["radius"], -1, lamp, expression, x="data." + size)
    drive(node.inputs["castsShadow"], -1, lamp, "x", x="data.use_shadow")
    if kind == "SPOT":
        drive(node.inputs["cone"], -1, lamp, "x", x="data.spot_size")
        drive(node.inputs["softness"], -1, lamp, "x", x="data.spot_blend")
    tree.add("NodeGroupOutput", {socket.name: socket for socket in node.outputs})
    tree.arrange()
    return tree.tree


def pixel_angle(scene):
    """Of the scene's camera. Patterns that are finer than this fade out."""
    camera = scene.camera
    angle = camera.data.angle if camera and camera.type == "CAMERA" else 0.7
    render = scene.render
    sides = (render.resolution_x, render.resolution_y)
    is_upright = camera and camera.type == "CAMERA" and camera.data.sensor_fit == "VERTICAL"
    return (
        2
        * math.tan(angle / 2)
        / ((sides[1] if is_upright else max(sides)) * render.resolution_percentage / 100)
    )


def world_light(scene):
    """About what white Lambert shows under the world. Where that has a texture, it is a guess."""
    if scene.world is None:
        return (0, 0, 0)
    if "halflight_light" in scene.world:
        return tuple(scene.world["halflight_light"])
    for node in scene.world.node_tree.nodes:
        if node.type == "BACKGROUND":
            color = (
                (0.5, 0.5, 0.5) if node.inputs["Color"].is_linked else node.inputs["Color"].default_value[:3]
            )
            return tuple(channel * node.inputs["Strength"].default_value for channel in color)
    return (0, 0, 0)


def scene_group(scene):
    """Its outputs are the GLSL's Scene."""
    tree = nodes.Tree(
        nodes.new_group("Halflight scene", outputs={"pixelAngle": nodes.FLOAT, "worldLight": nodes.VECTOR})
    )
    tree.add("NodeGroupOutput", {"pixelAngle": pixel_angle(scene), "worldLight": world_light(scene)})
    return tree.tree
