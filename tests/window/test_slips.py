# SPDX-License-Identifier: GPL-3.0-or-later

"""Changes of mind and stray clicks, none of which may score the wrong thing or lose a number."""

from driver import feature, make_game
from driver.pages import choose_step, expect_saved_totals, log_rows

END = {"completed": False, "final": True}


def test_a_number_is_typed_over_and_an_undone_turn_goes_back(start):
    app = start(make_game(2))
    app.keys("1 r 4 ctrl+a 5 Return 1 r 4")
    app.click("Tiles: 6")
    app.keys("7 Return 1 r 4")
    app.click("Tiles", "text-box")
    app.keys("1 2 Return n ctrl+z r 3 Return")
    assert app.saved_events(4) == [feature("road", "red", tiles=n) for n in (5, 7, 12, 3)]


def test_final_scoring_keeps_what_was_typed(start):
    roads = [feature("road", "red", tiles=n) for n in (2, 3)]
    app = start(make_game(2, roads), size=(1366, 768))
    app.keys("f")
    app.click(log_rows(app)[0].find_all(role="button")[0])
    app.keys("4 alt+2 Return")
    scored = [roads[0], feature("road", "blue", tiles=4, **END)]
    app.saved(lambda game: game["events"] == scored)

    app.click("More")
    app.fill("Note", "x")
    app.keys("ctrl+z")
    choose_step(app, "Points")

    app.keys("7")
    choose_step(app, "Cities")
    app.click("Score", "button")
    app.wait_for_text("Meeples in the city")
    app.wait_until_gone("Discard", "button")

    app.keys("5 alt+1 Escape")
    app.click("Score", "button")
    assert app.saved_events(4)[:2] == scored
    expect_saved_totals(app, 2 + 7 + 5, 4)


def test_typed_track_survives_leaving_and_a_finished_game_takes_more(start):
    app = start(make_game(2, rules={"recording": "final-only"}), size=(1366, 768), layout="fr")
    app.keys("f apostrophe parenleft Tab minus eacute ctrl+n")
    app.find("Start", "button")
    app.restart()
    expect_saved_totals(app, 45, 62)

    app.keys("f")
    app.click("Show Result", "button")
    finished = app.saved(lambda game: "finished" in game)["finished"]
    app.click("Correct Entries")
    app.click("Final Scoring", "button")
    choose_step(app, "Fields")
    app.click("Completed cities next to the field: 2")
    app.click("Anna: 1")
    app.keys("Return")
    expect_saved_totals(app, 51, 62)
    assert app.saved()["finished"] == finished
