"""Builds a material for each Nodes/*.pins.json. Run it by Tools > Execute Python Script."""

import json
from pathlib import Path

import unreal

HERE = Path(__file__).parent
TOOLS = unreal.AssetToolsHelpers.get_asset_tools()
EDITOR = unreal.MaterialEditingLibrary
ASSETS = unreal.EditorAssetLibrary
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

    def in_object(self, kind, **properties):
        return self.node(
            "TransformPosition",
            self.node(kind, x=-1300, **properties),
            transform_source_type=unreal.MaterialPositionTransformSource.TRANSFORMPOSSOURCE_WORLD,
            transform_type=unreal.MaterialPositionTransformSource.TRANSFORMPOSSOURCE_LOCAL,
        )

    def axis(self, *direction, space=unreal.MaterialVectorCoordTransformSource.TRANSFORMSOURCE_LOCAL):
        return self.node(
            "Transform",
            self.node("Constant3Vector", x=-1300, constant=unreal.LinearColor(*direction, 0)),
            transform_source_type=space,
            transform_type=unreal.MaterialVectorCoordTransform.TRANSFORM_WORLD,
        )

    def mesh_pins(self):
        at_rest = unreal.WorldPositionIncludedOffsets.WPT_EXCLUDE_ALL_SHADER_OFFSETS
        color = self.node("VertexColor")
        tangent_space = unreal.MaterialVectorCoordTransformSource.TRANSFORMSOURCE_TANGENT
        return {
            "RestPosition": self.in_object("WorldPosition", world_position_shader_offset=at_rest),
            "MovedPosition": self.in_object("WorldPosition"),
            "EyePosition": self.in_object("CameraPositionWS"),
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

    def custom(self, body, include, output_type, pins):
        made = self.node(
            "Custom",
            x=-400,
            description=body.stem,
            code=body.read_text(encoding="utf-8"),
            include_file_paths=[include],
            output_type=output_type,
            inputs=[configure(unreal.CustomInput(), input_name=name) for name in pins],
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
    mipmaps = unreal.TextureMipGenSettings
    return configure(
        ASSETS.load_asset(f"{folder}/T_{file.stem}"),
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
    )
    graph = Graph(material)
    mesh = graph.mesh_pins()
    shared = {pin["name"]: graph.parameter(pin) for pin in spec["parameters"]}
    shared.update({pin["name"]: graph.texture(pin, folder) for pin in spec["textures"]})
    graph.rows = 0

    def custom(name, output_type):
        pins = {**{pin: mesh[pin] for pin in spec[name + "Pins"]}, **shared}
        body = HERE / "Nodes" / f"{spec['material']}.{name}.hlsl"
        return graph.custom(body, spec["include"], output_type, pins)

    color = custom("color", unreal.CustomMaterialOutputType.CMOT_FLOAT4)
    light = graph.node("ComponentMask", color, x=-150, r=True, g=True, b=True, a=False)
    opacity = graph.node("ComponentMask", color, x=-150, r=False, g=False, b=False, a=True)
    graph.rows = 16
    offset = custom("offset", unreal.CustomMaterialOutputType.CMOT_FLOAT3)
    outputs = unreal.MaterialProperty
    EDITOR.connect_material_property(light, "", outputs.MP_EMISSIVE_COLOR)
    EDITOR.connect_material_property(opacity, "", outputs.MP_OPACITY)
    EDITOR.connect_material_property(opacity, "", outputs.MP_OPACITY_MASK)
    EDITOR.connect_material_property(offset, "", outputs.MP_WORLD_POSITION_OFFSET)
    EDITOR.recompile_material(material)
    ASSETS.save_directory(folder)


for pins in sorted(HERE.glob("Nodes/*.pins.json")):
    build(json.loads(pins.read_text(encoding="utf-8")))
