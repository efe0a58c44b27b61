# Saves a picture of each named folder's demo. Arguments: the picture's side, then the folders.
extends SceneTree


func _initialize():
	var arguments = OS.get_cmdline_user_args()
	for folder in arguments.slice(1):
		var view = SubViewport.new()
		view.size = Vector2i.ONE * int(arguments[0])
		view.msaa_3d = Viewport.MSAA_4X
		view.own_world_3d = true
		view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		view.add_child(load("res://%s/demo.tscn" % folder).instantiate())
		root.add_child(view)
		for frame in 3:
			await RenderingServer.frame_post_draw
		view.get_texture().get_image().save_png("res://%s.png" % folder)
		view.free()
	quit()
