# Plays each named folder's demo for some seconds, and saves a picture of it. Run it with --fixed-fps 10.
# Arguments: the picture's side, the seconds, then the folders.
extends SceneTree


func _initialize():
	var arguments = OS.get_cmdline_user_args()
	# It would shorten a frame by half a physics step.
	Engine.physics_jitter_fix = 0
	Engine.time_scale = 0
	await process_frame
	var views = {}
	for folder in arguments.slice(2):
		views[folder] = view_of(folder, int(arguments[0]))
	await process_frame
	Engine.time_scale = 1
	for frame in roundi(10 * float(arguments[1])):
		await process_frame
	Engine.time_scale = 0
	await process_frame
	for folder in views:
		views[folder].render_target_update_mode = SubViewport.UPDATE_ALWAYS
		for frame in 3:
			await RenderingServer.frame_post_draw
		var picture = views[folder].get_texture().get_image()
		picture.flip_y()
		picture.save_png("res://%s.png" % folder)
		views[folder].free()
	quit()


func view_of(folder, side):
	var view = SubViewport.new()
	view.size = Vector2i.ONE * side
	view.own_world_3d = true
	view.anisotropic_filtering_level = Viewport.ANISOTROPY_DISABLED
	view.render_target_update_mode = SubViewport.UPDATE_DISABLED
	view.positional_shadow_atlas_size = 2048
	view.add_child(load("res://%s/demo.tscn" % folder).instantiate())
	root.add_child(view)
	# Vulkan's rows run the other way from WebGL's. Upside down, its samples lie where the viewer's do.
	view.get_camera_3d().basis.y *= -1
	return view
