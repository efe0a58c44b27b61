"""Imports the model with its rig and clips, and stores on its meshes what the materials read."""

import json

import bmesh
import bpy
import numpy as np
from bpy_extras.anim_utils import action_get_channelbag_for_slot
from mathutils import Matrix, Vector

# From Blender's axes to glTF's.
TO_GLTF = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))


def read_look(folder):
    return json.loads((folder / "scene.json").read_text(encoding="utf-8"))


def uv_name(index):
    """As the importer names them. No name is the first map, whatever a mesh calls it."""
    return f"UVMap.{int(index):03}" if index else ""


def stored_name(kind, index):
    """Of what an Attribute node of this type reads. pixel.glsl has the numbers."""
    return f"halflight_{kind.lower()}_{int(index)}"


def vectors(items, name, width=3):
    array = np.empty((len(items), width), np.float32)
    items.foreach_get(name, array.ravel())
    return array


def store(mesh, index, domain, values):
    name = stored_name("GEOMETRY", index)
    if name not in mesh.attributes:
        mesh.attributes.new(name, "FLOAT_VECTOR", domain)
    mesh.attributes[name].data.foreach_set("vector", np.ascontiguousarray(values, np.float32).ravel())


def read_tiles(path, columns, rows):
    """The bytes of a map of bakes, by row, column, tile and channel."""
    image = bpy.data.images.load(str(path))
    image.colorspace_settings.name = "Non-Color"
    width, height = image.size
    pixels = np.empty((height, width, 4), np.float32)
    image.pixels.foreach_get(pixels.ravel())
    bpy.data.images.remove(image)
    tiled = np.rint(255 * pixels[::-1, :, :3]).reshape(rows, height // rows, columns, width // columns, 3)
    return tiled.transpose(1, 3, 0, 2, 4).reshape(height // rows, width // columns, -1, 3)


def baked_at(tiles, uvs):
    """For each UV, its thickness and occlusion, and then the bounce's nine factors. As in vertex.glsl."""
    size = np.array(tiles.shape[1::-1])
    x, y = np.clip(np.floor((uvs - np.floor(0.9999 * uvs)) * size), 0, size - 1).astype(int).T
    texels = tiles[y, x]
    occlusion, high, low = texels[:, 0].T
    roots = (texels[:, :4] - 128) / 127
    baked = roots * np.abs(roots)
    baked[:, 0] = np.stack((256 * high + low, 256 * occlusion + texels[:, 5, 1], 0 * low), 1) / 65535
    return baked


class Imported:
    """The model, in a new collection of the current scene."""

    def __init__(self, folder):
        self.folder, self.look = folder, read_look(folder)
        self.unit = self.look["unit"]
        self.collection = bpy.data.collections.new(self.look["look"])
        bpy.context.scene.collection.children.link(self.collection)
        layer = bpy.context.view_layer
        active, images, materials = (
            layer.active_layer_collection,
            set(bpy.data.images),
            set(bpy.data.materials),
        )
        layer.active_layer_collection = layer.layer_collection.children[self.collection.name]
        try:
            bpy.ops.import_scene.gltf(
                filepath=str(folder / self.look["mesh"]), disable_bone_shape=True, import_scene_extras=False
            )
        finally:
            layer.active_layer_collection = active
        self.images = set(bpy.data.images) - images
        self.parts = {
            each: each["halflight"]["id"]
            for each in set(bpy.data.materials) - materials
            if "halflight" in each
        }
        self.meshes = [each for each in self.collection.all_objects if each.type == "MESH"]
        self.play("")
        self.store_rest_pose()
        self.store_bakes()
        self.play(self.look["clip"])
        self.hold_morphs()

    def center(self):
        return TO_GLTF.transposed() @ Vector(self.look["center"])

    def animated(self):
        owners = [*self.collection.all_objects, *(each.data.shape_keys for each in self.meshes)]
        return [each for each in owners if each and each.animation_data]

    def play(self, clip):
        """The importer leaves each clip in a track of the NLA editor. No such clip is the file's own pose."""
        for data in [each.animation_data for each in self.animated()]:
            data.action = None
            if track := data.nla_tracks.get(clip):
                data.action, data.action_slot = track.strips[0].action, track.strips[0].action_slot

    def hold_morphs(self):
        """The Look's weights win over the clip's."""
        for keys in {each.data.shape_keys for each in self.meshes} - {None}:
            data = keys.animation_data
            clip = data and data.action and action_get_channelbag_for_slot(data.action, data.action_slot)
            for name, weight in self.look["morphs"].items():
                if key := keys.key_blocks.get(name):
                    key.slider_min, key.slider_max = min(key.slider_min, weight), max(key.slider_max, weight)
                    key.value = weight
                    if curve := clip and clip.fcurves.find(key.path_from_id("value")):
                        curve.mute = True

    def store_rest_pose(self):
        """Patterns lie in model space, and so stay on the skin as it moves: see pixel.glsl."""
        to_model = TO_GLTF @ Matrix.Scale(1 / self.unit, 4) @ Matrix.Translation(-self.center())
        graph = bpy.context.evaluated_depsgraph_get()
        for each in self.meshes:
            posed = each.evaluated_get(graph)
            matrix = to_model @ posed.matrix_world
            inverse = matrix.to_3x3().inverted_safe()
            for axis in range(2):
                each[stored_name("OBJECT", axis)] = inverse.col[axis][:]
            rows = np.array(matrix)
            store(each.data, 0, "POINT", vectors(posed.data.vertices, "co") @ rows[:3, :3].T + rows[:3, 3])
            normals = vectors(posed.data.corner_normals, "vector") @ np.array(inverse)
            store(
                each.data,
                1,
                "CORNER",
                normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30),
            )

    def store_bakes(self):
        """Nodes have no vertex stage to read a part's map of bakes in, so this does: see README.md."""
        tiles = {
            part: read_tiles(self.folder / bake["path"], *map(int, bake["tiles"]))
            for part, bake in self.look["bakes"].items()
        }
        for mesh in {each.data for each in self.meshes}:
            baked = np.zeros((len(mesh.loops), 4, 3), np.float32)
            slots = np.repeat(vectors(mesh.polygons, "material_index", 1)[:, 0], 3)
            for slot, part in enumerate(self.parts.get(each) for each in mesh.materials):
                if part in tiles:
                    uvs = vectors(mesh.uv_layers[self.look["bakes"][part]["uvSet"]].uv, "vector", 2)
                    baked[slots == slot] = baked_at(tiles[part], uvs[slots == slot] * (1, -1) + (0, 1))
            for i in range(4):
                store(mesh, 2 + i, "CORNER", baked[:, i])

    def materials_for(self, spec):
        """A part's own materials, or for a further pass, a new one on copies of the part's faces."""
        own = [each for each, part in self.parts.items() if part == spec["part"]]
        if not spec["isOverlay"]:
            return own
        material = bpy.data.materials.new(spec["name"])
        for each in self.meshes:
            if set(own) & set(each.data.materials):
                self.add_overlay(each, own, material, spec["isSheet"])
        return [material]

    def add_overlay(self, source, own, material, is_sheet):
        overlay = source.copy()
        overlay.name, overlay.data, overlay.visible_shadow = material.name, source.data.copy(), False
        overlay.animation_data_clear()
        overlay.parent, overlay.parent_type = source, "OBJECT"
        overlay.matrix_parent_inverse = overlay.matrix_basis = Matrix()
        self.collection.objects.link(overlay)
        mesh = bmesh.new()
        mesh.from_mesh(overlay.data)
        rest = mesh.verts.layers.float_vector[stored_name("GEOMETRY", 0)]
        # Rings are a ball that is pressed flat, and its two halves would lie in one plane.
        unwanted = [
            face
            for face in mesh.faces
            if source.data.materials[face.material_index] not in own
            or (is_sheet and sum(v[rest].y for v in face.verts) < 0)
        ]
        bmesh.ops.delete(mesh, geom=unwanted, context="FACES")
        mesh.to_mesh(overlay.data)
        mesh.free()
        overlay.data.materials.clear()
        overlay.data.materials.append(material)

    def remove_unused_images(self):
        """Those of the importer's own materials, once they are rebuilt."""
        bpy.data.batch_remove([image for image in self.images if image.users == 0])
