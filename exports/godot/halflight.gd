@tool
extends Node3D
## Puts a Look from Halflight on the meshes below this node, and tells its materials of the lamps nearby.

const MOST_LAMPS := 8

## Each material, by the name of the mesh's own that it replaces. A mesh with none goes by its node's name.
@export var materials: Dictionary[String, Material] = {}:
	set(value):
		materials = value
		if is_node_ready():
			apply()
## The names of the materials whose surfaces are not drawn.
@export var hidden_materials := PackedStringArray()
## The weights of blend shapes, by name.
@export var morphs: Dictionary[String, float] = {}
## How far wind, air or rings may reach outside a mesh, as a share of half its diagonal.
@export var cull_margin := 0.0

var _meshes: Array[Node] = []
var _lamps: Array[Node] = []
var _sent_lamps: Array[Projection] = []


func _enter_tree() -> void:
	_lamps = get_viewport().find_children("*", "Light3D", true, false)
	get_tree().node_added.connect(_on_node_added)


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_on_node_added)


func _ready() -> void:
	set_notify_transform(true)
	apply()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		_send_scale()


func _process(_delta: float) -> void:
	_send_lamps()


## Call this again after adding meshes below the node.
func apply() -> void:
	_meshes = find_children("*", "MeshInstance3D", true, false).filter(func(each): return each.mesh != null)
	var unseen := StandardMaterial3D.new()
	unseen.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA_SCISSOR
	unseen.albedo_color.a = 0.0
	for instance: MeshInstance3D in _meshes:
		instance.extra_cull_margin = cull_margin * instance.get_aabb().size.length() / 2.0
		for surface in instance.mesh.get_surface_count():
			var own := instance.mesh.surface_get_material(surface)
			var own_name := own.resource_name if own else ""
			var found: Material = materials.get(own_name, materials.get(String(instance.name)))
			instance.set_surface_override_material(surface, unseen if own_name in hidden_materials else found)
	apply_morphs()
	_send_scale()
	_sent_lamps = []


func apply_morphs() -> void:
	for instance in _meshes.filter(is_instance_valid):
		for morph in morphs:
			var index: int = instance.find_blend_shape_by_name(morph)
			if index >= 0:
				instance.set_blend_shape_value(index, morphs[morph])


## Sets a uniform on every pass of every material, but not in their files.
func set_on_materials(uniform: StringName, value: Variant) -> void:
	for material: Material in materials.values():
		while material:
			RenderingServer.material_set_param(material.get_rid(), uniform, value)
			material = material.next_pass


func _on_node_added(node: Node) -> void:
	if node is Light3D and node not in _lamps:
		_lamps.append(node)


# A skinned mesh's own transform does not say how large it is drawn. The value goes to the server, and
# not to the node, so that the editor has nothing new to save.
func _send_scale() -> void:
	for instance in _meshes.filter(is_instance_valid):
		RenderingServer.instance_geometry_set_shader_parameter(
			instance.get_instance(), &"model_scale", global_basis.y.length()
		)


# Godot gives a shader a lamp's falloff and shadow as one number. To part them, it must know the lamp.
func _send_lamps() -> void:
	_lamps.assign(_lamps.filter(is_instance_valid))
	var near := _lamps.filter(_is_shining)
	near.sort_custom(func(a, b): return _distance_to(a) < _distance_to(b))
	var described: Array[Projection] = []
	described.assign(near.slice(0, MOST_LAMPS).map(_describe))
	if described == _sent_lamps:
		return
	_sent_lamps = described
	set_on_materials(&"lamp_list", described)
	set_on_materials(&"lamp_count", described.size())


func _is_shining(lamp: Light3D) -> bool:
	return (
		(lamp is OmniLight3D or lamp is SpotLight3D)
		and lamp.is_inside_tree()
		and lamp.is_visible_in_tree()
		and lamp.get_world_3d() == get_world_3d()
	)


func _distance_to(lamp: Light3D) -> float:
	return global_position.distance_to(lamp.global_position)


# The columns are: its position and range; the way against its beam, and the cosine of half its cone; the
# exponents of its falloff and of its cone's edge. An omni light has a cone that leaves everything lit.
func _describe(lamp: Light3D) -> Projection:
	var at := lamp.global_position
	var back := lamp.global_basis.z.normalized()
	var place := Vector4(at.x, at.y, at.z, lamp.get_param(Light3D.PARAM_RANGE))
	var decay := lamp.get_param(Light3D.PARAM_ATTENUATION)
	if lamp is SpotLight3D:
		var beam := Vector4(back.x, back.y, back.z, cos(deg_to_rad(lamp.spot_angle)))
		return Projection(place, beam, Vector4(decay, 1.0 / lamp.spot_angle_attenuation, 0, 0), Vector4.ZERO)
	return Projection(place, Vector4(0, 0, 0, -1), Vector4(decay, 32, 0, 0), Vector4.ZERO)
