# Runs Undercroft, and holds a TileMap for each layer of the level that it makes.
extends Node2D

const TiledFiles := preload("res://tiled_files.gd")

const MAP_PATH: String = "user://level.tmx"

# The program's path, unless it is on the PATH.
export var program: String = "undercroft"
# A technique, a preset or a recipe's file.
export var recipe: String = "classic"
# More arguments, such as "--set" and "width=80".
export var options: PoolStringArray = PoolStringArray()
export var level: int = 1

var pixel_size: Vector2


# Returns why it failed, or an empty string. A failure leaves the last dungeon in place.
func generate(dungeon_seed: int) -> String:
	var path: String = ProjectSettings.globalize_path(MAP_PATH)
	var arguments := PoolStringArray(["generate", recipe, "--force", "-o", path])
	arguments.append_array(PoolStringArray(["--seed", str(dungeon_seed), "--level", str(level)]))
	arguments.append_array(options)
	var output: Array = []
	if OS.execute(program, arguments, true, output, true) != 0:
		return "Running %s failed. %s" % [program, PoolStringArray(output).join("").strip_edges()]

	var layers: Array = TiledFiles.read_layers(path)
	if layers.empty():
		return "Cannot read %s. Its tileset must be one picture, with a .tsx." % path
	for child in get_children():
		(child as Node).free()
	pixel_size = Vector2.ZERO
	for item in layers:
		var layer: TileMap = item
		add_child(layer)
		var corner: Vector2 = layer.get_used_rect().end * layer.cell_size
		pixel_size = Vector2(max(pixel_size.x, corner.x), max(pixel_size.y, corner.y))
	return ""
