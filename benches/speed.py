#!/usr/bin/env python3
"""Measures random play against the hand-written games in by_hand.rs and against OpenSpiel, and prints Markdown tables.

usage: benches/speed.py [--binary PATH] [--rounds N] [PART]...

PART is `tuned`, `openspiel`, `variants`, `others`, `rulebook` or `scaling`; the default is all six.
"""
from __future__ import annotations

import argparse
import itertools
import json
import os
import random
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# A script, the hand-written game that it is held to, and the least ratio allowed.
TUNED = [
    ("breakthrough", "breakthrough", 0.5),
    ("benches/reworded.game", "breakthrough", 0.5),
    ("game12", "game12", 0.5),
    ("game15", "game15", 0.5),
    ("game18", "game18", 0.5),
    ("four-in-a-row", "breakthrough", 0.5),
    ("draughts", "breakthrough", 0.15),
    ("reversi", "breakthrough", 0.06),
]
# A script, the same game in OpenSpiel, and the least ratio allowed, if there is one.
OPENSPIEL = [
    ("breakthrough", "breakthrough", 1.0),
    ("four-in-a-row", "connect_four", 1.0),
    ("draughts", "checkers", 1.0),
    ("reversi", "othello", 1.0),
    ("gomoku", "gomoku", 1.0),
    ("chess", "chess", 1.0),
    ("kalah", "mancala", 0.2),
    ("goofspiel", "turn_based_simultaneous_game(game=goofspiel())", None),
    ("benches/slow/lines-of-action.game", "lines_of_action", 1.0),
    ("benches/slow/hex.game", "hex", 1.0),
    ("benches/slow/go.game", "go(board_size=9)", 1.0),
]
# A variant of a line or two, and the game that it extends.
VARIANTS = [("benches/slow/two-distances.game", "game12+inverse"), ("benches/slow/rows-of-21.game", "game15")]
VARIANTS += [
    (str(path.relative_to(ROOT)), re.findall(r"extends (\S+)", path.read_text())[0])
    for path in sorted((ROOT / "benches/variants").glob("*.game"))
]
VARIANT_FLOOR = 0.2
# For every other script, against Game 15 by hand.
FLOOR = 0.04


@dataclass
class Run:
    output: str
    cpu_seconds: float
    wall_seconds: float

    @property
    def moves(self) -> int:
        return json.loads(self.output)["moves"]

    @property
    def rate(self) -> float:
        return self.moves / self.cpu_seconds


def run(command: list[str]) -> Run:
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Run(output, usage.ru_utime + usage.ru_stime, time.perf_counter() - started)


# Plays so many games.
Side = Callable[[int], Run]


def compare(ours: Side, theirs: Side, rounds: int, seconds: float = 0.5) -> tuple[float, float, float]:
    """The medians of interleaved runs: each side's rate, and their ratio."""
    counts = []
    for side in (ours, theirs):
        games = 8
        while (took := side(games).cpu_seconds) < seconds / 4:
            games *= 4
        counts.append(max(1, int(games * seconds / took)))
    pairs = [(ours(counts[0]).rate, theirs(counts[1]).rate) for _ in range(rounds)]
    our_rates, their_rates = zip(*pairs)
    return statistics.median(our_rates), statistics.median(their_rates), statistics.median(a / b for a, b in pairs)


def in_openspiel(pyspiel: Any, name: str) -> Side:
    """A search of one simulation plays all its rollouts inside C++. It does not count their moves, so those are
    counted in games played from here."""
    game, chance = pyspiel.load_game(name), random.Random(1)

    def past_chance(state: Any) -> Any:
        while state.is_chance_node():
            outcomes, weights = zip(*state.chance_outcomes())
            state.apply_action(chance.choices(outcomes, weights)[0])
        return state

    moves = sampled = 0
    while moves < 50_000:
        state, sampled = game.new_initial_state(), sampled + 1
        while not past_chance(state).is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
            moves += 1

    def play(games: int) -> Run:
        search = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(games, 1), 2, 1, 100, False, 1, False)
        start, started = past_chance(game.new_initial_state()), time.process_time()
        search.mcts_search(start)
        took = time.process_time() - started
        return Run(json.dumps({"moves": games * moves // sampled}), took, took)

    return play


def short(game: str) -> str:
    return Path(game).stem if game.endswith(".game") else game


@dataclass
class Bench:
    binary: str
    by_hand: str
    rounds: int

    def scripted(self, game: str, games: int, threads: int = 1) -> Run:
        options = ["--bots", "random", "--threads", str(threads), "--seed", "1", "--json"]
        return run([self.binary, "simulate", game, "--games", str(games), *options])

    def script(self, game: str) -> Side:
        return lambda games: self.scripted(game, games)

    def hand(self, game: str) -> Side:
        return lambda games: run([self.by_hand, game, str(games)])

    def tuned(self) -> None:
        print("| Script | Million moves a second | By hand | Ratio | Floor |\n|---|--:|--:|--:|--:|")
        for game, baseline, floor in TUNED:
            ours, theirs, ratio = compare(self.script(game), self.hand(baseline), self.rounds)
            print(f"| {short(game)} | {ours / 1e6:.1f} | {theirs / 1e6:.1f} ({baseline}) | {ratio:.2f} | {floor} |", flush=True)

    def openspiel(self) -> None:
        try:
            import pyspiel
        except ImportError:
            print("OpenSpiel is not installed (`pip install open_spiel`), so it is left out.")
            return
        print("| Script | Million moves a second | OpenSpiel | Ratio | Floor |\n|---|--:|--:|--:|--:|")
        for game, name, floor in OPENSPIEL:
            ours, theirs, ratio = compare(self.script(game), in_openspiel(pyspiel, name), self.rounds)
            print(f"| {short(game)} | {ours / 1e6:.2f} | {theirs / 1e6:.2f} | {ratio:.1f} | {floor or ''} |", flush=True)

    def variants(self) -> None:
        print(f"| Variant | Million moves a second | The game that it extends | Ratio (floor {VARIANT_FLOOR}) |\n|---|--:|--:|--:|")
        for game, base in VARIANTS:
            ours, theirs, ratio = compare(self.script(game), self.script(base), self.rounds)
            print(f"| {short(game)} | {ours / 1e6:.2f} | {theirs / 1e6:.2f} ({base}) | {ratio:.2f} |", flush=True)

    def others(self) -> None:
        print(f"| Script | Million moves a second | Ratio to Game 15 by hand (floor {FLOOR}) |\n|---|--:|--:|")
        games = [path.stem for path in (ROOT / "examples").glob("*.game")]
        games += [str(path.relative_to(ROOT)) for path in (ROOT / "benches/slow").glob("*.game")]
        held_to_more = [row[0] for row in TUNED + OPENSPIEL + VARIANTS]
        rows = [(*compare(self.script(game), self.hand("game15"), self.rounds), game) for game in games if game not in held_to_more]
        for ours, _, ratio, game in sorted(rows, key=lambda row: -row[2]):
            print(f"| {short(game)} | {ours / 1e6:.2f} | {ratio:.3f} |", flush=True)

    def stacks(self, game: str) -> list[str]:
        """The game with every set of its variants that does not clash."""
        variants = re.findall(r"^variant (\S+)", (ROOT / "scripts" / f"{game}.game").read_text(), re.MULTILINE)
        sets = itertools.chain.from_iterable(itertools.combinations(variants, size) for size in range(len(variants) + 1))
        names = ["+".join([game, *chosen]) for chosen in sets]
        return [name for name in names if subprocess.run([self.binary, "perft", name, "0"], capture_output=True).returncode == 0]

    def rulebook(self) -> None:
        print(f"| Game | Stacks | Slowest | Its ratio to Game 15 by hand (floor {FLOOR}) |\n|---|--:|---|--:|")
        for game in (f"game{number}" for number in range(11, 21)):
            stacks = self.stacks(game)
            slowest = min(stacks, key=lambda stack: self.scripted(stack, 2000).rate)
            print(f"| {game} | {len(stacks)} | {slowest} | {compare(self.script(slowest), self.hand('game15'), self.rounds)[2]:.3f} |", flush=True)

    def scaling(self) -> None:
        print("| Measure | Result |\n|---|--:|")
        for game, games in [("breakthrough", 1_000_000), ("game15", 40_000)]:
            gains = [self.scripted(game, games).wall_seconds / self.scripted(game, games, 2).wall_seconds for _ in range(self.rounds)]
            print(f"| Two threads against one, {game} | {statistics.median(gains):.2f} |", flush=True)
        gains = [2 * self.by_hand_seconds(1) / self.by_hand_seconds(2) for _ in range(self.rounds)]
        print(f"| Two hand-written programs at once against one | {statistics.median(gains):.2f} |", flush=True)
        for games in [100_000, 1_000_000]:
            print(f"| Peak memory, {games:,} games of breakthrough | {self.peak_megabytes(games):.1f} MB |", flush=True)
        stacks = [stack for number in range(11, 21) for stack in self.stacks(f"game{number}")]
        stacks += [path.stem for path in (ROOT / "examples").glob("*.game")]
        loads = {stack: min(run([self.binary, "perft", stack, "1"]).cpu_seconds for _ in range(3)) for stack in stacks}
        slowest = max(loads, key=loads.__getitem__)
        print(f"| Start, load and compile, at worst ({slowest}) | {1000 * loads[slowest]:.1f} ms |")

    def by_hand_seconds(self, copies: int) -> float:
        """Programs that share nothing show how much a second core can give on this machine."""
        started = time.perf_counter()
        for process in [subprocess.Popen([self.by_hand, "game15", "15000"], stdout=subprocess.DEVNULL) for _ in range(copies)]:
            process.wait()
        return time.perf_counter() - started

    def peak_megabytes(self, games: int) -> float:
        """Read from /proc, since a child's resource usage counts the memory of the Python that forked it."""
        command, peak = [self.binary, "simulate", "breakthrough", "--games", str(games), "--bots", "random"], 0
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                found = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
                peak = int(found[1]) if found else peak
                time.sleep(0.005)
        return peak / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--binary", help="an opennum to measure, instead of building one")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("parts", nargs="*", default=["tuned", "openspiel", "variants", "others", "rulebook", "scaling"])
    arguments = parser.parse_args()
    if not arguments.binary:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        by_hand = f"{folder}/by_hand"
        subprocess.run(["rustc", "--edition", "2021", "-O", str(ROOT / "benches/by_hand.rs"), "-o", by_hand], check=True)
        bench = Bench(os.path.abspath(arguments.binary or ROOT / "target/release/opennum"), by_hand, arguments.rounds)
        for part in arguments.parts:
            getattr(bench, part)()
            print()


if __name__ == "__main__":
    main()
