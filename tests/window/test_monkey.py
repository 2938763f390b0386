# SPDX-License-Identifier: GPL-3.0-or-later

"""Thousands of random keys and clicks, after which the window and the file still agree.

TALLAGE_MONKEY_SEED and TALLAGE_MONKEY_ACTIONS choose another run."""

import os
import random
import re

from driver import ALL_BOXES, CONTROLS, make_game
from driver.pages import choose_from_menu, expect_saved_totals, shown_totals

SEED = int(os.environ.get("TALLAGE_MONKEY_SEED", "1"))
ACTIONS = int(os.environ.get("TALLAGE_MONKEY_ACTIONS", "2000"))

# None of these presses a control, so they can be sent without looking.
KEYS = """1 2 3 4 5 6 7 8 9 0 1 2 3 4 r c m a p n e Tab Tab shift+Tab Up Down Left Right BackSpace
    alt+1 alt+2 alt+3 alt+4 alt+8 ctrl+1 ctrl+2 ctrl+Next ctrl+Prior""".split()
RARE_KEYS = "Escape Escape Escape ctrl+z ctrl+z ctrl+shift+z f F11".split()
# These leave the game, or hand over to another program.
WAYS_OUT = re.compile("^(Close|Games|Main Menu|Rematch|Export…)$")


def stays_in_the_game(node):
    return not any(WAYS_OUT.match(outer.name) for outer in [node, *node.ancestors()])


def press_something(app, chance):
    front = app.look().layers()[0]
    focus = next((node for node in front.walk() if node.focused), None)
    if chance.random() < 0.5 and focus and stays_in_the_game(focus):
        return [chance.choice(["Return", "Return", "Return", "space"])]
    if chance.random() < 0.05 and not front.popover and front.role != "dialog":
        if front.find_all("Main Menu"):
            choose_from_menu(app, chance.choice(["Players…", "Title and Note…"]))
            return []

    targets = [n for n in front.walk() if n.role in CONTROLS or n.type == "TallageLogRow"]
    target = chance.choice([node for node in targets if stays_in_the_game(node)] or [front])
    if point := app.aim(target) or app.aim(target):
        app.desktop.run("xdotool", "mousemove", *point, "click", "--delay", 0, 1)
    return []


def return_to_the_scores(app):
    def arrived(screen):
        front = screen.layers()[0]
        if front.find_all("Discard", "button"):
            app.click("Discard", "button")
        elif front.popover or front.role == "dialog" or not front.find_all("Main Menu"):
            app.keys("Escape")
        elif front.find_all("Correct Entries"):
            app.click("Correct Entries")
        else:
            app.click("Scores", "tab")
            return True

    app.wait(arrived, "the scores")


def test_monkey(start):
    app = start(make_game(4, rules={"expansions": ALL_BOXES}), size=(1000, 700))
    chance = random.Random(SEED)

    actions = 0
    while actions < ACTIONS:
        burst = chance.choices(KEYS, k=chance.randint(0, 14))
        burst += chance.choices(RARE_KEYS, k=chance.random() < 0.3)
        if keys := press_something(app, chance) + burst:
            app.keys(" ".join(keys), delay=2)
        actions += 1 + len(burst)

    return_to_the_scores(app)
    totals = shown_totals(app)
    expect_saved_totals(app, *totals)
    assert app.saved()["events"], "the monkey never scored"

    app.quit()
    assert app.saved_totals() == totals
