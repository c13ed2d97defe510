extends Node
## Messages over ENet, on this computer alone. It can make them late and lose some, as the internet does.

signal opened
signal received(from: int, message: Array)

const ADDRESS := "127.0.0.1"
const LARGEST_MESSAGE := 16384

## Each way.
@export_range(0, 1, 0.01, "suffix:s") var delay := 0.1
@export_range(0, 1, 0.01) var loss := 0.05
@export var port := 24680

var dice := RandomNumberGenerator.new()

var _peer := ENetMultiplayerPeer.new()


func _ready() -> void:
	multiplayer.connected_to_server.connect(opened.emit)


## With a port of 0, it chooses one.
func host() -> void:
	_peer.set_bind_ip(ADDRESS)
	if _peer.create_server(port) == OK:
		port = _peer.host.get_local_port()
		multiplayer.multiplayer_peer = _peer
		opened.emit()


func join() -> void:
	if _peer.create_client(ADDRESS, port) == OK:
		multiplayer.multiplayer_peer = _peer


## To a peer, or with 0 to all.
func send(to: int, message: Array) -> void:
	if dice.randf() >= loss:
		var bytes := var_to_bytes(message).compress(FileAccess.COMPRESSION_DEFLATE)
		get_tree().create_timer(delay, true, true).timeout.connect(_send_now.bind(to, bytes))


func _send_now(to: int, bytes: PackedByteArray) -> void:
	if _peer.get_connection_status() == MultiplayerPeer.CONNECTION_CONNECTED:
		_receive.rpc_id(to, bytes)


@rpc("any_peer", "unreliable")
func _receive(bytes: PackedByteArray) -> void:
	var message: Variant = bytes_to_var(bytes.decompress(LARGEST_MESSAGE, FileAccess.COMPRESSION_DEFLATE))
	if message is Array:
		received.emit(multiplayer.get_remote_sender_id(), message)
