extends Node3D
## Plays the Look's clip in a loop.

@export var clip := ""
@export var speed := 1.0
## The light that the demo's tone map shows as white.
@export var white := 1.0


func _ready() -> void:
	$Model.set_on_materials(&"light_limit", white)
	# Cut-outs need multisampling for their soft edges.
	get_viewport().msaa_3d = Viewport.MSAA_4X
	RenderingServer.directional_soft_shadow_filter_set_quality(RenderingServer.SHADOW_QUALITY_SOFT_HIGH)
	# After the players, so that the Look's morphs win over the clip's.
	process_priority = 1
	# Godot's importer takes these characters out of a name.
	var imported := clip.validate_node_name().replace(",", "").replace("[", "")
	for player: AnimationPlayer in find_children("*", "AnimationPlayer", true, false):
		if player.has_animation(imported):
			player.get_animation(imported).loop_mode = Animation.LOOP_LINEAR
			player.play(imported, -1, speed)


func _process(_delta: float) -> void:
	$Model.apply_morphs()
