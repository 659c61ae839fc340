"""Moving the keyboard's cursor over a board."""


def walk_to(player, name):
    goal = player.cell(name)
    while (here := player.session.app.cursor) != goal:
        down, right = (goal.row - here.row, goal.column - here.column) if here else (1, 0)
        sideways = ["right" if right > 0 else "left"] * abs(right)
        upright = ["down" if down > 0 else "up"] * abs(down)
        player.do("; ".join(f"key {each}" for each in sideways + upright))
    assert player.state.cursor == player.slot(name)
