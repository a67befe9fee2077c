# Plays the example's scene, and prints what its TileMaps hold and where Godot's physics finds them solid.
extends SceneTree

const Dungeon := preload("res://dungeon.gd")


func _initialize() -> void:
	var scene: PackedScene = load("res://main.tscn")
	var main: Node2D = scene.instance()
	var dungeon: Dungeon = main.get_node("Dungeon")
	dungeon.recipe = OS.get_environment("RECIPE")
	dungeon.options = OS.get_environment("OPTIONS").split(" ", false)
	root.add_child(main)
	yield(self, "idle_frame")
	var press := InputEventAction.new()
	press.action = "ui_accept"
	press.pressed = true
	Input.parse_input_event(press)
	for _i in range(3):
		yield(self, "physics_frame")

	var layers: Dictionary = {}
	var solid: Array = []
	for child in dungeon.get_children():
		var layer: TileMap = child
		layers[layer.name] = cells_of(layer)
	if not layers.empty():
		solid = solid_cells(dungeon, (dungeon.get_child(0) as TileMap).cell_size)
	var status: Label = main.get_node("Overlay/Status")
	print("result ", JSON.print({"status": status.text, "layers": layers, "solid": solid}))
	quit()


func cells_of(layer: TileMap) -> Array:
	var cells: Array = []
	for item in layer.get_used_cells():
		var cell: Vector2 = item
		var x := int(cell.x)
		var y := int(cell.y)
		var id: int = layer.get_cell(x, y)
		var corner: Vector2 = layer.tile_set.tile_get_region(id).position
		var turns: Array = [layer.is_cell_transposed(x, y), layer.is_cell_x_flipped(x, y), layer.is_cell_y_flipped(x, y)]
		cells.append([x, y, int(corner.x), int(corner.y)] + turns)
	return cells


func solid_cells(dungeon: Dungeon, cell_size: Vector2) -> Array:
	var space: Physics2DDirectSpaceState = dungeon.get_world_2d().direct_space_state
	var size: Vector2 = dungeon.pixel_size / cell_size
	var cells: Array = []
	for y in range(int(size.y)):
		for x in range(int(size.x)):
			if not space.intersect_point(Vector2(x + 0.5, y + 0.5) * cell_size, 1).empty():
				cells.append([x, y])
	return cells
