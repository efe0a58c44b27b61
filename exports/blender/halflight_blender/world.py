"""The Look's environment and backdrop, as a world."""

import bpy

from . import lamps, nodes


def create(scene, look, groups):
    scene.world = bpy.data.worlds.new(look["look"])
    scene.world["halflight_light"] = look["worldLight"]
    # EEVEE would turn a bright softbox into a sun, which no material follows.
    scene.world.sun_threshold = 0
    scene.world.node_tree.nodes.clear()
    tree = nodes.Tree(scene.world.node_tree)
    colors = tree.place(groups.shared("World"), {"pixelAngle": lamps.pixel_angle(scene)})
    light, backdrop = (
        tree.add("Background", {"Color": colors[name]}).outputs[0] for name in ("light", "backdrop")
    )
    either = tree.add("MixShader", {0: tree.add("LightPath").outputs["Is Camera Ray"], 1: light, 2: backdrop})
    tree.add("OutputWorld", {"Surface": either.outputs[0]})
    tree.arrange()
