# Shows a whole dungeon, and another at each press of Space.
extends Node2D

const Dungeon := preload("res://dungeon.gd")

var dungeon_seed: int = 1

onready var dungeon: Dungeon = $Dungeon
onready var camera: Camera2D = $Camera
onready var status: Label = $Overlay/Status


func _ready() -> void:
	show_dungeon()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		dungeon_seed += 1
		show_dungeon()


func show_dungeon() -> void:
	var failure: String = dungeon.generate(dungeon_seed)
	if failure != "":
		status.text = failure
		return
	status.text = "Seed %d. Press Space for another." % dungeon_seed
	var fit: Vector2 = dungeon.pixel_size / get_viewport_rect().size
	camera.position = dungeon.pixel_size / 2
	camera.zoom = Vector2.ONE * max(fit.x, fit.y)
