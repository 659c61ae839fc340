"""The benchmark's own workings. Whether the games are fast enough is for it to say."""

import json

from gemhex_tools.bench.budgets import BUDGETS
from gemhex_tools.bench.figures import Samples
from gemhex_tools.bench.run import figures


def test_a_figure_over_its_budget_fails_the_benchmark(gemhex, build, monkeypatch):
    monkeypatch.setitem(BUDGETS, "flood_cycles", 1)
    status, out, _ = gemhex("bench", "--quick", "--only", "flood", "--json")
    result = json.loads(out)
    assert (status, "flood_cycles" in result["over_budget"]) == (1, True)
    assert result["hexmines_atari_bytes"] == (build.folder / "HEXMINES.PRG").stat().st_size

    for key in BUDGETS.keys() & result.keys():
        monkeypatch.setitem(BUDGETS, key, result[key])
    assert gemhex("bench", "--quick", "--only", "flood").status == 0
    monkeypatch.setitem(BUDGETS, "gemhunt_palm_bytes", result["gemhunt_palm_bytes"] - 1)
    status, out, _ = gemhex("bench", "--quick", "--only", "flood")
    over = [line.split()[0] for line in out.splitlines() if "OVER BUDGET" in line]
    assert (status, over) == (1, ["gemhunt_palm_bytes"])


def test_a_profile_names_functions_and_adds_up_to_its_figure(gemhex, build):
    result = json.loads(gemhex("bench", "--quick", "--profile", "palm_mine_tap", "--json").out)
    assert sum(result["profile"].values()) == result["palm_mine_tap_cycles"]
    assert {"hex_verdict", "gfx_tile"} <= set(result["profile"])
    assert result["palm_tap_calls"]["WinDrawBitmap"] >= 2


def test_deals_count_by_their_slowest_zone_setting(build):
    samples = Samples(
        {"deal_cycles_0": [1, 2, 9], "deal_cycles_1": [3, 4, 5], "hint_cycles": [7, 6]}
    )
    wanted = {"deal_median_cycles": 4, "deal_worst_cycles": 9, "hint_cycles": 7}
    assert figures(build, samples).items() >= wanted.items()


def test_tricky_deals_have_figures_and_budgets_of_their_own(build):
    found = figures(build, Samples({"deal_cycles_0": [1], "tricky_cycles": [5, 30, 6]}))
    wanted = {"deal_worst_cycles": 1, "tricky_median_cycles": 6, "tricky_worst_cycles": 30}
    assert found.items() >= wanted.items()
    assert found.keys() <= BUDGETS.keys()


def test_gem_hunts_hints_count_by_their_95th_percentile(build):
    found = figures(build, Samples({"gem_hint_cycles": list(range(100, 0, -1))}))
    assert (found["gem_hint_cycles"], found["gem_hint_worst_cycles"]) == (95, 100)
