"""Builds a material for each Nodes/*.pins.json, and puts them on the meshes that are selected in the
Content Browser. Run it by Tools > Execute Python Script."""

import json
from pathlib import Path

import unreal

LEAST_VERSION = (5, 7)
INTERPOLATORS = range(4)
HERE = Path(__file__).parent
TOOLS = unreal.AssetToolsHelpers.get_asset_tools()
EDITOR = unreal.MaterialEditingLibrary
ASSETS = unreal.EditorAssetLibrary
FLOAT3 = unreal.CustomMaterialOutputType.CMOT_FLOAT3
FLOAT4 = unreal.CustomMaterialOutputType.CMOT_FLOAT4
WRAP = {
    "repeat": unreal.TextureAddress.TA_WRAP,
    "clamp": unreal.TextureAddress.TA_CLAMP,
    "mirror": unreal.TextureAddress.TA_MIRROR,
}


def configure(thing, **properties):
    for name, value in properties.items():
        thing.set_editor_property(name, value)
    return thing


class Graph:
    def __init__(self, material):
        self.material = material
        self.rows = 0

    def node(self, kind, source=None, x=-900, **properties):
        expression = getattr(unreal, "MaterialExpression" + kind)
        made = EDITOR.create_material_expression(self.material, expression, x, 150 * self.rows)
        self.rows += 1
        if source:
            EDITOR.connect_material_expressions(source, "", made, "")
        return configure(made, **properties)

    def local_position(self):
        return self.node(
            "TransformPosition",
            self.node("WorldPosition", x=-1300),
            transform_source_type=unreal.MaterialPositionTransformSource.TRANSFORMPOSSOURCE_WORLD,
            transform_type=unreal.MaterialPositionTransformSource.TRANSFORMPOSSOURCE_LOCAL,
        )

    def to_camera(self):
        made = self.node("Subtract")
        EDITOR.connect_material_expressions(self.node("CameraPositionWS", x=-1300), "", made, "A")
        EDITOR.connect_material_expressions(self.node("WorldPosition", x=-1300), "", made, "B")
        return made

    def axis(self, *direction, space=unreal.MaterialVectorCoordTransformSource.TRANSFORMSOURCE_LOCAL):
        return self.node(
            "Transform",
            self.node("Constant3Vector", x=-1300, constant=unreal.LinearColor(*direction, 0)),
            transform_source_type=space,
            transform_type=unreal.MaterialVectorCoordTransform.TRANSFORM_WORLD,
        )

    def mesh_pins(self):
        color = self.node("VertexColor")
        tangent_space = unreal.MaterialVectorCoordTransformSource.TRANSFORMSOURCE_TANGENT
        return {
            "LocalPosition": self.local_position(),
            "ToCamera": self.to_camera(),
            "ToEye": self.node("CameraVectorWS"),
            "AxisX": self.axis(1, 0, 0),
            "AxisY": self.axis(0, 1, 0),
            "AxisZ": self.axis(0, 0, 1),
            "MeshNormal": self.node("VertexNormalWS"),
            "MeshTangent": self.axis(1, 0, 0, space=tangent_space),
            "MeshBitangent": self.axis(0, 1, 0, space=tangent_space),
            "Facing": self.node("TwoSidedSign"),
            "Seconds": self.node("Time"),
            "MeshColor": color,
            "MeshAlpha": color,
            "Lit": self.node("Constant", r=1.0),
            **{f"UV{i}": self.node("TextureCoordinate", coordinate_index=i) for i in range(8)},
        }

    def parameter(self, pin):
        options = "".join(f", {i}: {option}" for i, option in enumerate(pin.get("options", [])))
        named = {"parameter_name": pin["name"], "group": pin["group"], "desc": pin["help"] + options}
        if "range" not in pin:
            color = unreal.LinearColor(*pin["value"], 1)
            return self.node("VectorParameter", default_value=color, **named)
        low, high = pin["range"]
        return self.node(
            "ScalarParameter", default_value=pin["value"][0], slider_min=low, slider_max=high, **named
        )

    def texture(self, pin, folder):
        kinds = unreal.MaterialSamplerType
        return self.node(
            "TextureObjectParameter",
            parameter_name=pin["name"],
            texture=import_texture(pin, folder),
            sampler_type=kinds.SAMPLERTYPE_COLOR if pin["srgb"] else kinds.SAMPLERTYPE_LINEAR_COLOR,
        )

    def custom(self, body, include, output_type, pins, outputs):
        made = self.node(
            "Custom",
            x=-400,
            description=body.stem,
            code=body.read_text(encoding="utf-8"),
            include_file_paths=[include],
            output_type=output_type,
            inputs=[configure(unreal.CustomInput(), input_name=name) for name in pins],
            additional_outputs=[
                configure(unreal.CustomOutput(), output_name=name, output_type=FLOAT4) for name in outputs
            ],
        )
        for name, source in pins.items():
            EDITOR.connect_material_expressions(source, "A" if name == "MeshAlpha" else "", made, name)
        return made


def import_texture(pin, folder):
    file = HERE / pin["path"]
    task = configure(
        unreal.AssetImportTask(),
        filename=str(file),
        destination_path=folder,
        destination_name="T_" + file.stem,
        automated=True,
        replace_existing=True,
    )
    TOOLS.import_asset_tasks([task])
    # Interchange may name the asset otherwise than it was asked to.
    textures = [made for made in task.get_objects() if isinstance(made, unreal.Texture2D)]
    if not textures:
        raise RuntimeError(f"Unreal could not import {file}")
    mipmaps = unreal.TextureMipGenSettings
    return configure(
        textures[0],
        # Uncompressed RGBA. This also keeps a normal map as it is, which is how the shader reads it.
        compression_settings=unreal.TextureCompressionSettings.TC_EDITOR_ICON,
        lod_group=unreal.TextureGroup.TEXTUREGROUP_WORLD,
        flip_green_channel=False,
        srgb=pin["srgb"],
        mip_gen_settings=mipmaps.TMGS_SIMPLE_AVERAGE if pin["mipmaps"] else mipmaps.TMGS_NO_MIPMAPS,
        never_stream=True,
        filter=unreal.TextureFilter.TF_NEAREST if pin["nearest"] else unreal.TextureFilter.TF_DEFAULT,
        address_x=WRAP[pin["wrap"][0]],
        address_y=WRAP[pin["wrap"][1]],
    )


def empty_material(name, folder):
    if not ASSETS.does_asset_exist(f"{folder}/{name}"):
        return TOOLS.create_asset(name, folder, unreal.Material, unreal.MaterialFactoryNew())
    material = ASSETS.load_asset(f"{folder}/{name}")
    EDITOR.delete_all_material_expressions(material)
    return material


def build(spec):
    folder = "/Game/Halflight/" + spec["look"]
    material = configure(
        empty_material("M_" + spec["material"], folder),
        shading_model=unreal.MaterialShadingModel.MSM_UNLIT,
        blend_mode=getattr(unreal.BlendMode, spec["blend"]),
        two_sided=spec["twoSided"],
        dither_opacity_mask=True,
        opacity_mask_clip_value=0.5,
        used_with_skeletal_mesh=True,
        used_with_morph_targets=True,
    )
    graph = Graph(material)
    mesh = graph.mesh_pins()
    shared = {pin["name"]: graph.parameter(pin) for pin in spec["parameters"]}
    shared.update({pin["name"]: graph.texture(pin, folder) for pin in spec["textures"]})
    graph.rows = 0

    def custom(name, output_type, outputs=()):
        pins = {**{pin: mesh[pin] for pin in spec[name + "Pins"]}, **shared}
        body = HERE / "Nodes" / f"{spec['material']}.{name}.hlsl"
        return graph.custom(body, spec["include"], output_type, pins, outputs)

    offset = custom("offset", FLOAT3, [f"ToPixel{i}" for i in INTERPOLATORS])
    for i in INTERPOLATORS:
        mesh[f"FromVertex{i}"] = graph.node("VertexInterpolator", x=-150)
        EDITOR.connect_material_expressions(offset, f"ToPixel{i}", mesh[f"FromVertex{i}"], "VS")
    graph.rows = 16
    color = custom("color", FLOAT4)
    light = graph.node("ComponentMask", color, x=-150, r=True, g=True, b=True, a=False)
    opacity = graph.node("ComponentMask", color, x=-150, r=False, g=False, b=False, a=True)
    outputs = unreal.MaterialProperty
    EDITOR.connect_material_property(light, "", outputs.MP_EMISSIVE_COLOR)
    EDITOR.connect_material_property(opacity, "", outputs.MP_OPACITY)
    EDITOR.connect_material_property(opacity, "", outputs.MP_OPACITY_MASK)
    EDITOR.connect_material_property(offset, "", outputs.MP_WORLD_POSITION_OFFSET)
    EDITOR.recompile_material(material)
    ASSETS.save_directory(folder)
    return material


def plain(name):
    """The importer replaces a name's spaces and punctuation."""
    return "".join(filter(str.isalnum, str(name))).lower()


def assign(mesh, by_slot):
    key = "materials" if isinstance(mesh, unreal.SkeletalMesh) else "static_materials"
    slots = list(mesh.get_editor_property(key))
    for slot in slots:
        material = by_slot.get(plain(slot.get_editor_property("material_slot_name")))
        if material:
            slot.set_editor_property("material_interface", material)
    mesh.set_editor_property(key, slots)


def main():
    version = unreal.SystemLibrary.get_engine_version()
    if tuple(map(int, version.split(".")[:2])) < LEAST_VERSION:
        unreal.log_warning(f"These materials are written for Unreal 5.7 or newer, and this is {version}")
    # Before any import, which moves the Content Browser's selection.
    selected = unreal.EditorUtilityLibrary.get_selected_assets()
    by_slot = {}
    for pins in sorted(HERE.glob("Nodes/*.pins.json")):
        spec = json.loads(pins.read_text(encoding="utf-8"))
        by_slot.update(dict.fromkeys(map(plain, spec["slots"]), build(spec)))
    for mesh in selected:
        if isinstance(mesh, (unreal.StaticMesh, unreal.SkeletalMesh)):
            assign(mesh, by_slot)


main()
