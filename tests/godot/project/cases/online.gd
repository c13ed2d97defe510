extends "../case.gd"
# Playing steps again, and the example of prediction, which test.sh copies to res://online.

const Game := preload("res://online/game.gd")


func press_at_random(player: BearingController, dice: RandomNumberGenerator, tick: int) -> void:
	player.input.move = Vector2.UP.rotated(tick / 25.0) * -1
	player.input.mouse = Vector2(dice.randf_range(-2, 2), 0)
	player.input.jump = tick % 70 == 20
	player.input.dodge = tick % 110 == 75


func test_a_replay_ends_where_the_play_did_with_no_signal_and_no_shake() -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 1
	for index: int in 30:
		var size := Vector3(2, dice.randf_range(0.2, 3), 2)
		add_box(Vector3(dice.randf_range(2, 7), 0, 0).rotated(Vector3.UP, index), size).rotation = Vector3(index % 3 * 0.2, index, 0)
	await begin()
	var heard: Array[String] = []
	for named: String in ["jumped", "dodged"]:
		controller.connect(named, heard.append.bind(named))
	controller.landed.connect(func(_speed: float) -> void: heard.append("landed"))
	controller.set_physics_process(false)
	var history: Array[Array] = []
	var worst := 0.0
	var repeats := 0
	for tick: int in 300:
		press_at_random(controller, dice, tick)
		history.append([controller.saved_state, controller.player_input])
		controller.step(1.0 / 60)
		var ended := body.position
		var view := controller._player.lens._after.forward
		var signals := heard.size() + events.size()
		history = history.slice(-12)
		controller.replaying = true
		controller.saved_state = history[0][0]
		for past: Array in history:
			controller.player_input = past[1]
			controller.shake(1)
			controller.step(1.0 / 60)
		controller.replaying = false
		worst = maxf(worst, maxf(body.position.distance_to(ended), controller._player.lens._after.forward.distance_to(view)))
		repeats += heard.size() + events.size() - signals
		await step()
	near(worst, 0, 0.001, "the worst replay, of the body or the view")
	check(repeats == 0 and "jumped" in heard and "dodged" in heard and "landed" in heard, "%d repeats, of %s" % [repeats, heard])


func add_peer(named: String) -> Game:
	var world := SubViewport.new()
	world.name = named
	world.own_world_3d = true
	add_child(world)
	get_tree().set_multiplayer(SceneMultiplayer.new(), world.get_path())
	var game: Game = (load("res://online/game.tscn") as PackedScene).instantiate()
	world.add_child(game)
	game.link.delay = 0.2
	game.link.loss = 0.1
	game.link.dice.seed = named.hash()
	return game


func test_a_client_predicts_and_is_corrected_over_a_slow_link_that_loses_packets() -> void:
	body.free()
	var server := add_peer("Server")
	var client := add_peer("Client")
	server.link.port = 0
	server.link.host()
	client.link.port = server.link.port
	client.link.join()
	for tick: int in 5000:
		if client.runners.size() == 2 and server.runners.size() == 2:
			break
		OS.delay_msec(1)
		await step()
	var id := client.multiplayer.get_unique_id()
	var own := client.runners[id]
	var true_one := server.runners[id]
	await wait(1.5)
	var heard: Array[String] = []
	own.jumped.connect(heard.append.bind("jump"))
	true_one.jumped.connect(heard.append.bind("true jump"))
	client.corrected.connect(heard.append.bind("correction"))
	var dice := RandomNumberGenerator.new()
	dice.seed = 2
	for tick: int in 300:
		press_at_random(own, dice, tick)
		if tick == 150:
			check(heard == ["jump", "true jump", "jump", "true jump"], "so far it has led, with no correction: %s" % [heard])
			true_one.add_impulse(Vector3(8, 0, 0))
		await step()
	server.runners[1].teleport(Vector3(-9, 0, 9))
	await wait(2)
	check("correction" in heard and heard.count("jump") == 4 and heard.count("true jump") == 4, "it heard %s" % [heard])
	at_place(own.get_parent_node_3d().position, true_one.get_parent_node_3d().position, 0.001, "the client's character")
	at_place(client.runners[1].get_parent_node_3d().position, Vector3(-9, 0, 9), 0.01, "the host's, on the client")
	check(client.runners[1].camera == null, "which has no camera")
	for game: Game in [client, server]:
		game.multiplayer.multiplayer_peer = OfflineMultiplayerPeer.new()
		get_tree().set_multiplayer(null, game.get_parent().get_path())
		game.get_parent().free()
