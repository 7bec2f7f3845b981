#!/usr/bin/env python3
"""Plays opennum against OpenSpiel's MCTS through the engine protocol: at equal playouts, or at equal time.

    pip install open_spiel
    python3 benches/against_openspiel.py target/release/opennum --games 200
    python3 benches/against_openspiel.py target/release/opennum --games 20 --milliseconds 50
"""

import argparse
import json
import math
import subprocess
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyspiel


@dataclass(frozen=True)
class Pairing:
    """One game under both its names, and how an OpenSpiel action is written as one of opennum's legal moves."""

    ours: str
    theirs: str
    translate: Callable[[str, list[str]], str]

    def script(self) -> str:
        """A script of that name beside this file, or else the built-in game."""
        path = Path(__file__).with_name(f"{self.ours}.game")
        return path.name if path.exists() else self.ours


def breakthrough_move(action: str, _legal: list[str]) -> str:
    """OpenSpiel's first player starts at the top, so the ranks are mirrored: `a7a6` is `a2-a3`."""
    return f"{action[0]}{9 - int(action[1])}-{action[2]}{9 - int(action[3])}"


def four_in_a_row_move(action: str, legal: list[str]) -> str:
    """`x3` drops a card into file d."""
    file = "abcdefg"[int(action[1])]
    return next(move for move in legal if move.split()[-1][0] == file)


def put_move(action: str, _legal: list[str]) -> str:
    return action if action == "pass" else f"put {action}"


def clobber_move(action: str, _legal: list[str]) -> str:
    return f"{action[:2]}-{action[2:]}"


PAIRINGS = [
    Pairing("breakthrough", "breakthrough", breakthrough_move),
    Pairing("four-in-a-row", "connect_four", four_in_a_row_move),
    Pairing("reversi", "othello", put_move),
    Pairing("clobber", "clobber", clobber_move),
    Pairing("hex", "hex", put_move),
]


class Engine:
    def __init__(self, program: str) -> None:
        command = [Path(program).resolve(), "engine"]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, cwd=Path(__file__).parent, stdin=pipe, stdout=pipe, text=True)

    def ask(self, **request: Any) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(request), file=self.process.stdin, flush=True)
        reply: dict[str, Any] = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise RuntimeError(f"{request}: {reply['error']}")
        return reply


def play(engine: Engine, pairing: Pairing, number: int, options: argparse.Namespace) -> str:
    """Returns opennum's outcome. It has the first seat in even games. Both programs must agree on every position."""
    game = pyspiel.load_game(pairing.theirs)
    rollouts = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=number)
    bot, playouts, seconds = f"mcts:{options.playouts}", options.playouts, -1.0
    if options.milliseconds:
        bot, playouts, seconds = f"best:{options.milliseconds}", 10**9, options.milliseconds / 1000
    rival = pyspiel.MCTSBot(game, rollouts, options.uct, playouts, 1000, True, number, False, max_wall_clock_time=seconds)
    seat, theirs, ours = number % 2, game.new_initial_state(), engine.ask(cmd="new", game=pairing.script())
    while not theirs.is_terminal():
        actions = {pairing.translate(theirs.action_to_string(a), ours["moves"]): a for a in theirs.legal_actions()}
        assert sorted(actions) == sorted(ours["moves"]), f"the legal moves differ in\n{theirs}"
        if theirs.current_player() == seat:
            seed = 1000 * number + theirs.move_number()
            move = engine.ask(cmd="best", bot=bot, seed=seed)["move"]
        else:
            chosen = rival.step(theirs)
            move = next(move for move, action in actions.items() if action == chosen)
        theirs.apply_action(actions[move])
        ours = engine.ask(cmd="play", move=move)
    outcome = {1: "win", 0: "draw", -1: "loss"}[int(theirs.returns()[seat])]
    assert ours["result"][seat] == outcome, f"the results differ in\n{theirs}"
    return outcome


def wilson(share: float, games: int, z: float = 1.96) -> tuple[float, float]:
    pull = z * z / games
    centre = (share + pull / 2) / (1 + pull)
    reach = z * math.sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull)
    return centre - reach, centre + reach


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("opennum", help="the path of the program")
    parser.add_argument("--games", type=int, default=200, help="for each game, half of them from each seat")
    parser.add_argument("--playouts", type=int, default=1000, help="for each move, on both sides")
    parser.add_argument("--milliseconds", type=int, help="for each move, in place of playouts; opennum plays `best`")
    parser.add_argument("--uct", type=float, default=2.0, help="OpenSpiel's exploration constant")
    parser.add_argument("--only", choices=[pairing.ours for pairing in PAIRINGS], help="play just this game")
    options = parser.parse_args()
    engine = Engine(options.opennum)
    for pairing in (pairing for pairing in PAIRINGS if options.only in (None, pairing.ours)):
        outcomes = Counter(play(engine, pairing, number, options) for number in range(options.games))
        score = (outcomes["win"] + outcomes["draw"] / 2) / options.games
        low, high = wilson(score, options.games)
        record = f"{outcomes['win']} won, {outcomes['draw']} drawn, {outcomes['loss']} lost"
        print(f"{pairing.ours}: {record}; score {score:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main()
