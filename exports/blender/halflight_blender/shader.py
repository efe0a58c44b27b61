"""Wires the inside of a material's group: its compiled stages, the lamps that it follows, and the BSDFs."""

from . import nodes

# The custom properties of that group: its stages by name, and the GLSL's name of each input.
STAGES, NAMES = "halflight_stages", "halflight_names"

SUMS = ("emitted", "reflected", "highlight", "excess", "passAlpha", "glare")


def wire(group, scene_group, lamp_groups):
    """Replaces all of the group's nodes."""
    group.nodes.clear()
    tree = nodes.Tree(group)
    stages = group[STAGES]
    known = {group[NAMES].get(socket.identifier): socket for socket in tree.add("NodeGroupInput").outputs}
    known |= tree.place(scene_group, {})
    known |= tree.place(stages["Surface"], known)
    lamps = [tree.place(each, {}) for each in lamp_groups]
    outputs = {"Displacement": known["displacement"]}
    for renderer in ("EEVEE", "Cycles"):
        stage = stages[renderer + " lamp"]
        is_probed = "shadow" in stage.interface.items_tree
        shares = []
        for lamp in lamps:
            probed = {"shadow": probe(tree, lamp, lamps, known["worldLight"])} if is_probed else {}
            shares.append(tree.place(stage, known | lamp | probed) | {"toLight": lamp["toLight"]})
        sums = {name: total(tree, [share[name] for share in shares]) for name in SUMS}
        closures = bsdfs(tree, tree.place(stages[renderer + " closures"], known | sums))
        if renderer == "Cycles":
            for share in shares:
                inputs = {"Color": share["toonColor"], "Size": share["toonSize"], "Normal": share["toLight"]}
                closures.append(tree.add("BsdfToon", inputs))
        outputs[renderer] = added(tree, closures)
    tree.add("NodeGroupOutput", outputs)
    tree.arrange()


def total(tree, terms):
    result = terms[0] if terms else 0
    for term in terms[1:]:
        result = tree.vector("ADD", result, term)
    return result


def added(tree, closures):
    result = closures[0].outputs[0]
    for closure in closures[1:]:
        result = tree.add("AddShader", {0: result, 1: closure.outputs[0]}).outputs[0]
    return result


def bsdfs(tree, c):
    """`c` has the members of the GLSL's Closures. Those that are always black are left out."""

    def glossy(color, roughness, normal):
        return (
            "BsdfAnisotropic",
            {"Color": c[color], "Roughness": c[roughness], "Normal": c[normal]},
            {"distribution": "GGX"},
        )

    wanted = [
        ("Emission", {"Color": c["emission"]}, {}),
        ("BsdfTransparent", {"Color": c["transparency"]}, {}),
        ("BsdfTranslucent", {"Color": c["translucent"], "Normal": c["normal"]}, {}),
        ("BsdfDiffuse", {"Color": c["diffuse"], "Normal": c["normal"]}, {}),
        glossy("glossy", "roughness", "glossNormal"),
        glossy("coat", "coatRoughness", "coatNormal"),
    ]
    made = [
        tree.add(kind, inputs, **properties)
        for kind, inputs, properties in wanted
        if kind == "Emission" or not is_black(inputs["Color"])
    ]
    if not is_black(c["walkShare"]):
        inputs = {"Color": c["walkColor"], "Radius": c["walkPath"], "Scale": 1, "Normal": c["normal"]}
        walk = tree.add("SubsurfaceScattering", inputs, falloff="RANDOM_WALK")
        made.append(tree.add("MixShader", {0: c["walkShare"], 2: walk.outputs[0]}))
    return made


def is_black(socket):
    """Whether an output of a group's node is the constant 0."""
    inner = next(node for node in socket.node.node_tree.nodes if node.type == "GROUP_OUTPUT").inputs[
        socket.name
    ]
    return not inner.is_linked and inner.type == "VALUE" and inner.default_value == 0


def probe(tree, lamp, lamps, world_light):
    """A lamp's shadow in EEVEE: the light on white that faces it, as a share of what all the lamps would give."""
    to_light = lamp["toLight"]
    white = (1, 1, 1)
    near = tree.add("BsdfDiffuse", {"Color": white, "Normal": to_light})
    # EEVEE looks up the shadow of a lamp that is behind the surface only for this closure.
    far = tree.add("BsdfTranslucent", {"Color": white, "Normal": tree.vector("MULTIPLY", to_light, -1)})
    facing = tree.vector("DOT_PRODUCT", tree.add("NewGeometry").outputs["Normal"], to_light)
    either = tree.add(
        "MixShader", {0: tree.math("LESS_THAN", facing, 0), 1: near.outputs[0], 2: far.outputs[0]}
    )
    found = tree.vector(
        "SUBTRACT", tree.add("ShaderToRGB", {0: either.outputs[0]}).outputs["Color"], world_light
    )
    terms = []
    for other in lamps:
        cosine = tree.math("MAXIMUM", tree.vector("DOT_PRODUCT", other["toLight"], to_light), 0)
        terms.append(tree.vector("MULTIPLY", other["irradiance"], cosine))
    share = tree.math(
        "DIVIDE",
        tree.vector("DOT_PRODUCT", found, white),
        tree.vector("DOT_PRODUCT", total(tree, terms), white),
    )
    # The margins keep an error in the world's light from showing in full light or in full shade.
    return tree.add("MapRange", {"Value": share, "From Min": 0.05, "From Max": 0.9}).outputs[0]


def of_scene(scene):
    """The groups of all the materials in a scene."""
    materials = {slot.material for each in scene.objects for slot in each.material_slots if slot.material}
    placed = {node.node_tree for each in materials for node in each.node_tree.nodes if node.type == "GROUP"}
    return [group for group in placed if group and STAGES in group]
