"""The scroll buttons and the five-way, as a thumb works them."""


def push(player, names):
    player.do(", ".join(f"button {name}" for name in names.split()))


def hold_centre(player):
    player.do("button centre press, wait 1, button centre repeat, button centre release")


def steer_to(player, name):
    """The cursor must show."""
    goal = player.cell(name)
    for _ in range(64):
        at = player.session.app.cursor
        if at == goal:
            assert player.state.cursor == player.slot(name)
            return
        across, down = goal.column - at.column, goal.row - at.row
        if abs(across) > abs(down):
            push(player, "right" if across > 0 else "left")
        else:
            push(player, "down" if down > 0 else "up")
    raise AssertionError(f"the cursor does not reach {name}")


def tap(player, *names):
    for name in names:
        steer_to(player, name)
        push(player, "centre")


def hold(player, *names):
    for name in names:
        steer_to(player, name)
        hold_centre(player)


def take_offer(player, direction):
    """Pushes against that edge, and presses the centre."""
    player.do("; ".join([f"button {direction} repeat"] * 16))
    push(player, f"{direction} centre")
