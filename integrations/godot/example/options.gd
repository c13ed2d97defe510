class_name Options
extends CenterContainer
## An options menu: the look, the lens and every binding. It keeps them in one file.

const FILE := "user://options.cfg"
## The settings that a player may change. A flag has no range.
const OFFERED: Dictionary[String, Array] = {
	"look.invert_y": ["Invert the look"],
	"camera.automatic": ["Automatic camera"],
	"look.mouse_scale": ["Mouse speed", 0.2, 3.0],
	"camera.fov": ["Field of view", 45.0, 90.0],
}

var _settings: BearingSettings
var _controls: BearingControls
var _file := ConfigFile.new()
var _grid := GridContainer.new()
var _buttons: Dictionary[String, Button] = {}
# The action that the next press is for.
var _awaited := ""


func open_for(settings: BearingSettings, controls: BearingControls) -> void:
	_settings = settings
	_controls = controls
	_file.load(FILE)
	controls.bindings = _file.get_value("controls", "bindings", {})
	_grid.columns = 4
	_grid.add_theme_constant_override(&"h_separation", 20)
	for key: String in OFFERED:
		var value: float = _file.get_value("settings", key, settings.get_value(key))
		settings.set_value(key, value)
		_add_setting.callv([key] + OFFERED[key])
	for what: String in BearingControls.DEFAULTS:
		_buttons[what] = Button.new()
		_buttons[what].pressed.connect(_await.bind(what))
		_add_row(what.capitalize(), _buttons[what])
	var reset := Button.new()
	reset.text = "Reset"
	reset.pressed.connect(func() -> void:
		controls.bindings = {}
		_await(""))
	_add_row("All bindings", reset)
	var backing := StyleBoxFlat.new()
	backing.bg_color = Color(0.3, 0.32, 0.4)
	backing.set_content_margin_all(24)
	var panel := PanelContainer.new()
	panel.add_theme_stylebox_override(&"panel", backing)
	panel.add_child(_grid)
	add_child(panel)
	_await("")


func _input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	var is_escape := event.is_action(&"options")
	if _awaited and (is_escape or _controls.rebind(_awaited, event)):
		_await("")
	elif is_escape:
		_toggle()
	else:
		return
	get_viewport().set_input_as_handled()


func _toggle() -> void:
	visible = not visible
	get_tree().paused = visible
	if visible:
		(_grid.get_child(1) as Control).grab_focus()
	else:
		_file.set_value("controls", "bindings", _controls.bindings)
		_file.save(FILE)


func _await(awaited: String) -> void:
	_awaited = awaited
	for what: String in _buttons:
		var event := _controls.get_event(what)
		var named := event.as_text().get_slice(" (", 0).get_slice(" - ", 0) if event else "None"
		_buttons[what].text = "Press a key or button" if what == awaited else named


func _add_setting(key: String, label: String, least := 0.0, most := 0.0) -> void:
	if least == most:
		var box := CheckBox.new()
		box.button_pressed = _settings.get_value(key) != 0
		box.toggled.connect(func(on: bool) -> void: _change(1 if on else 0, key))
		_add_row(label, box)
		return
	var slider := HSlider.new()
	slider.min_value = least
	slider.max_value = most
	slider.step = 0.1
	slider.value = _settings.get_value(key)
	slider.value_changed.connect(_change.bind(key))
	_add_row(label, slider)


func _change(value: float, key: String) -> void:
	_settings.set_value(key, value)
	_file.set_value("settings", key, value)


func _add_row(text: String, control: Control) -> void:
	var label := Label.new()
	label.text = text
	control.custom_minimum_size.x = 200
	control.size_flags_vertical = SIZE_SHRINK_CENTER
	_grid.add_child(label)
	_grid.add_child(control)
