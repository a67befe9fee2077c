# Reads the .tmx and .tsx files that Undercroft writes. Godot's own importers work only in the editor.
extends Reference

const FLIP_ACROSS: int = 1 << 31
const FLIP_DOWN: int = 1 << 30
const SWAP_AXES: int = 1 << 29


# A TileMap for each tile layer, from the bottom up. Empty if the files cannot be read.
static func read_layers(path: String) -> Array:
	var xml := XMLParser.new()
	var layers: Array = []
	var tile_set: TileSet
	var cell_size: Vector2
	if xml.open(path) != OK:
		return []
	while next_element(xml):
		match xml.get_node_name():
			"map":
				cell_size = pair(xml, "tilewidth", "tileheight")
			"tileset":
				tile_set = read_tile_set(source_of(xml, path))
				if tile_set == null:
					return []
			"layer":
				var layer := TileMap.new()
				layer.tile_set = tile_set
				layer.cell_size = cell_size
				fill_layer(layer, xml)
				layers.append(layer)
	return layers


static func fill_layer(layer: TileMap, xml: XMLParser) -> void:
	layer.name = xml.get_named_attribute_value("name")
	var size: Vector2 = pair(xml, "width", "height")
	var gids: Array = read_gids(xml, int(size.x) * int(size.y))
	var index: int = 0
	for y in range(int(size.y)):
		for x in range(int(size.x)):
			var gid: int = gids[index]
			index += 1
			if gid != 0:
				var id: int = (gid & (SWAP_AXES - 1)) - 1
				layer.set_cell(x, y, id, gid & FLIP_ACROSS != 0, gid & FLIP_DOWN != 0, gid & SWAP_AXES != 0)


# A large map's layers are compressed.
static func read_gids(xml: XMLParser, count: int) -> Array:
	var gids: Array = []
	var is_csv: bool = next_element(xml) and xml.get_named_attribute_value("encoding") == "csv"
	var text: String = xml.get_node_data().strip_edges() if xml.read() == OK else ""
	if is_csv:
		for number in text.split(","):
			gids.append(int(number))
		return gids
	var bytes := StreamPeerBuffer.new()
	bytes.data_array = Marshalls.base64_to_raw(text).decompress(count * 4, File.COMPRESSION_DEFLATE)
	for _i in range(count):
		gids.append(bytes.get_u32())
	return gids


# The tiles keep Tiled's ids and collision shapes, and are named by their classes.
static func read_tile_set(path: String) -> TileSet:
	var xml := XMLParser.new()
	if xml.open(path) != OK or not next_element(xml) or number_in(xml, "columns") == 0:
		return null
	var size: Vector2 = pair(xml, "tilewidth", "tileheight")
	var margin: Vector2 = pair(xml, "margin", "margin")
	var stride: Vector2 = size + pair(xml, "spacing", "spacing")
	var columns := int(number_in(xml, "columns"))
	var texture := ImageTexture.new()
	var tile_set := TileSet.new()
	for id in range(int(number_in(xml, "tilecount"))):
		tile_set.create_tile(id)
		tile_set.tile_set_texture(id, texture)
		var place := Vector2(id % columns, floor(id / float(columns)))
		tile_set.tile_set_region(id, Rect2(margin + place * stride, size))

	var tile: int
	var origin: Vector2
	while next_element(xml):
		match xml.get_node_name():
			"image":
				var image := Image.new()
				if image.load(source_of(xml, path)) != OK:
					return null
				texture.create_from_image(image, Texture.FLAG_FILTER)
			"tile":
				tile = int(number_in(xml, "id"))
				tile_set.tile_set_name(tile, xml.get_named_attribute_value_safe("type"))
			"object":
				origin = pair(xml, "x", "y")
				var box: Vector2 = pair(xml, "width", "height")
				if box != Vector2.ZERO:
					add_shape(tile_set, tile, origin, [Vector2.ZERO, Vector2(box.x, 0), box, Vector2(0, box.y)])
			"polygon":
				var corners: Array = []
				for corner in xml.get_named_attribute_value("points").split(" "):
					var place: PoolRealArray = str(corner).split_floats(",")
					corners.append(Vector2(place[0], place[1]))
				add_shape(tile_set, tile, origin, corners)
	return tile_set


static func add_shape(tile_set: TileSet, tile: int, origin: Vector2, corners: Array) -> void:
	var shape := ConvexPolygonShape2D.new()
	shape.set_point_cloud(PoolVector2Array(corners))
	tile_set.tile_add_shape(tile, shape, Transform2D(0.0, origin))


static func next_element(xml: XMLParser) -> bool:
	while xml.read() == OK:
		if xml.get_node_type() == XMLParser.NODE_ELEMENT:
			return true
	return false


static func number_in(xml: XMLParser, attribute: String) -> float:
	return float(xml.get_named_attribute_value_safe(attribute))


static func pair(xml: XMLParser, first: String, second: String) -> Vector2:
	return Vector2(number_in(xml, first), number_in(xml, second))


static func source_of(xml: XMLParser, path: String) -> String:
	return path.get_base_dir().plus_file(xml.get_named_attribute_value("source"))
