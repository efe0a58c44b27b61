"""Builds node groups from the graphs that Halflight compiled from its GLSL."""

import json

import bpy

from . import images, model

FLOAT, VECTOR = "NodeSocketFloat", "NodeSocketVector"
CLOSURE, SHADER = "NodeSocketClosure", "NodeSocketShader"

# The nodes that the GLSL calls by a prototype: type, outputs, inputs, and properties.
CALLED = {
    "nodePosition": ("NewGeometry", ["Position"], [], {}),
    "nodeNormal": ("NewGeometry", ["Normal"], [], {}),
    "nodeIncoming": ("NewGeometry", ["Incoming"], [], {}),
    "nodeBackfacing": ("NewGeometry", ["Backfacing"], [], {}),
    "nodeIsCameraRay": ("LightPath", ["Is Camera Ray"], [], {}),
    "nodeViewDistance": ("CameraData", ["View Distance"], [], {}),
    "nodeObjectPosition": ("TexCoord", ["Object"], [], {}),
    "nodeWindow": ("TexCoord", ["Window"], [], {}),
    "nodeColor": ("VertexColor", ["Color", "Alpha"], [], {}),
    "nodeToWorld": ("VectorTransform", [0], [0], {"convert_from": "OBJECT", "convert_to": "WORLD"}),
    "nodeBump": ("Bump", [0], ["Height", "Distance"], {}),
    "nodeWhiteNoise": ("TexWhiteNoise", ["Value"], ["Vector"], {}),
    "separate": ("SeparateXYZ", [0, 1, 2], [0], {}),
    "combine": ("CombineXYZ", [0], [0, 1, 2], {}),
    "CLAMP": ("Clamp", [0], [0, 1, 2], {}),
    "MIX": ("Mix", [0], [2, 3, 0], {"clamp_factor": False}),
}


class Tree:
    """Adds to a node tree. An operand is a socket, a number, or a tuple of numbers."""

    def __init__(self, tree):
        self.tree = tree

    def add(self, kind, operands=(), **properties):
        """`operands` are by the name or the index of their input."""
        node = self.tree.nodes.new(kind if "Node" in kind else "ShaderNode" + kind)
        for name, value in properties.items():
            setattr(node, name, value)
        for name, operand in dict(operands).items():
            self.feed(node.inputs[name], operand)
        return node

    def feed(self, socket, operand):
        if isinstance(operand, bpy.types.NodeSocket):
            self.tree.links.new(operand, socket, verify_limits=False)
        elif socket.type == "VALUE":
            socket.default_value = operand
        else:
            triple = (operand,) * 3 if isinstance(operand, (int, float)) else tuple(operand)
            socket.default_value = (*triple, 1) if socket.type == "RGBA" else triple

    def math(self, operation, *operands):
        return self.add("Math", enumerate(operands), operation=operation).outputs[0]

    def vector(self, operation, *operands):
        node = self.add("VectorMath", enumerate(operands), operation=operation)
        return node.outputs["Value" if operation == "DOT_PRODUCT" else "Vector"]

    def place(self, group, known):
        """Places a group, feeds its inputs from `known` by name, and returns its outputs by name."""
        node = self.add("Group", node_tree=group, width=220)
        for socket in node.inputs:
            self.feed(socket, known[socket.name])
        return {socket.name: socket for socket in node.outputs}

    def arrange(self):
        """Puts each node in the column before the first that reads it."""
        sources = {node: [] for node in self.tree.nodes}
        for link in self.tree.links:
            sources[link.to_node].append(link.from_node)
        columns, heights = {}, {}
        for node in reversed(sources):
            column = columns.setdefault(node, 0)
            for source in sources[node]:
                columns[source] = max(columns.get(source, 0), column + 1)
        for node, column in columns.items():
            node.location = (-280 * column, -heights.get(column, 0))
            heights[column] = heights.get(column, 0) + 90 + 22 * (len(node.inputs) + len(node.outputs))


def new_group(name, inputs=(), outputs=()):
    """`inputs` and `outputs` are socket types by name."""
    group = bpy.data.node_groups.new(name, "ShaderNodeTree")
    for in_out, sockets in (("INPUT", inputs), ("OUTPUT", outputs)):
        for socket, kind in dict(sockets).items():
            group.interface.new_socket(socket, in_out=in_out, socket_type=kind)
    return group


def closure_sockets(name):
    """The inputs and outputs of a map's closure, or of a ramp's."""
    if name.startswith("map_"):
        return {"Vector": "VECTOR"}, {"Color": "RGBA", "Alpha": "FLOAT"}
    return {"Factor": "FLOAT"}, {"Color": "RGBA"}


def declare(node, name):
    for items, sockets in zip((node.input_items, node.output_items), closure_sockets(name)):
        for socket, kind in sockets.items():
            items.new(kind, socket)


def is_given(operation):
    """Whether it is a map, a map's size or a ramp, which the material gives to the group."""
    return operation[0].islower() and "_" in operation and " " not in operation


def socket_types(outputs):
    return {name: VECTOR if is_vector else FLOAT for name, (_, is_vector) in outputs.items()}


class Groups:
    """Builds the groups of an export. Their names start with a dot, which keeps them out of Blender's menus."""

    def __init__(self, folder):
        if bpy.app.version < (5, 2):
            raise RuntimeError(
                f"These materials need Blender 5.2 or later, and this is {bpy.app.version_string}"
            )
        self.folder, self.built = folder, {}
        self.graphs = json.loads((folder / "groups.json").read_text())

    def shared(self, name):
        if name not in self.built:
            self.built[name] = self.build(name, self.graphs[name])
        return self.built[name]

    def build(self, name, graph):
        inputs = {socket: VECTOR if is_vector else FLOAT for socket, is_vector in graph["inputs"].items()}
        for operation, *_ in graph["nodes"]:
            if is_given(operation):
                inputs[operation] = VECTOR if operation.endswith("_size") else CLOSURE
        tree = Tree(new_group("." + name, inputs, socket_types(graph["outputs"])))
        given = {socket.name: socket for socket in tree.add("NodeGroupInput").outputs}
        made = []

        def operand(item):
            if isinstance(item, str):
                return given[item]
            return made[item[0]][item[1]] if isinstance(item, list) and len(item) == 2 else item

        for operation, label, *items in graph["nodes"]:
            operands = [operand(item) for item in items]
            if is_given(operation):
                made.append(evaluate(tree, operation, given[operation], operands))
            else:
                made.append(self.add_node(tree, operation, operands))
                made[-1][0].node.label = label
        tree.add("NodeGroupOutput", {socket: operand(item) for socket, (item, _) in graph["outputs"].items()})
        tree.arrange()
        return tree.tree

    def add_node(self, tree, operation, operands):
        """Returns its outputs."""
        if operation in CALLED:
            kind, outputs, inputs, properties = CALLED[operation]
            node = tree.add(kind, zip(inputs, operands), **properties)
            return [node.outputs[output] for output in outputs]
        if operation in self.graphs:
            known = dict(zip(self.graphs[operation]["parameters"], operands))
            return list(tree.place(self.shared(operation), known).values())
        match operation.split():
            case ["vector", "MIX"]:
                mix = {"data_type": "VECTOR", "factor_mode": "NON_UNIFORM", "clamp_factor": False}
                return [tree.add("Mix", zip((4, 5, 1), operands), **mix).outputs[1]]
            case ["vector", "REFRACT"]:
                return tree.add("VectorMath", zip((0, 1, 3), operands), operation="REFRACT").outputs
            case ["vector", name]:
                return [tree.vector(name, *operands)]
            case ["nodeValueTable" | "nodeSimplexTable"]:
                image = images.load(self.folder / "noise" / f"{operation[4:-5].lower()}.png", False)
                return tree.add("TexImage", {0: operands[0]}, image=image, interpolation="Closest").outputs
            case ["nodeSeconds"]:
                return tree.add("GeometryNodeInputSceneTime").outputs
            case ["nodeUv"]:
                return tree.add("UVMap", uv_map=model.uv_name(operands[0])).outputs
            case ["nodeTangent"]:
                return tree.add("Tangent", direction_type="UV_MAP", uv_map=model.uv_name(operands[0])).outputs
            case ["nodeAttribute" | "nodeObjectProperty"]:
                source = "GEOMETRY" if operation == "nodeAttribute" else "OBJECT"
                name = model.stored_name(source, operands[0])
                return [tree.add("Attribute", attribute_type=source, attribute_name=name).outputs["Vector"]]
        return [tree.math(operation, *operands)]


def evaluate(tree, name, socket, operands):
    if socket.type != "CLOSURE":
        return [socket]
    node = tree.add("NodeEvaluateClosure", {0: socket})
    declare(node, name)
    tree.feed(node.inputs[1], operands[0])
    return node.outputs
