#!/usr/bin/env python3
"""Measures random play against the hand-written games in by_hand.rs, and prints Markdown tables.

usage: benches/speed.py [--binary PATH] [--rounds N] [PART]...

PART is `floors`, `rulebook`, `untuned`, `scaling` or `openspiel`; the default is all five.
"""
from __future__ import annotations

import argparse
import itertools
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A script, the hand-written game that it is held to, and the least ratio allowed.
FLOORS = [
    ("breakthrough", "breakthrough", 0.5),
    ("benches/reworded.game", "breakthrough", 0.5),
    ("game12", "game12", 0.5),
    ("game15", "game15", 0.5),
    ("game18", "game18", 0.5),
    ("four-in-a-row", "breakthrough", 0.5),
    ("draughts", "breakthrough", 0.15),
    ("reversi", "breakthrough", 0.06),
]
RULEBOOK_FLOOR = 0.04
OPENSPIEL_NAMES = {"breakthrough": "breakthrough", "four-in-a-row": "connect_four", "draughts": "checkers", "reversi": "othello"}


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


@dataclass
class Bench:
    binary: str
    by_hand: str
    rounds: int

    def scripted(self, game: str, games: int, threads: int = 1) -> Run:
        options = ["--bots", "random", "--threads", str(threads), "--seed", "1", "--json"]
        return run([self.binary, "simulate", game, "--games", str(games), *options])

    def ratio(self, game: str, baseline: str, seconds: float, rounds: int) -> tuple[float, float, float]:
        """The medians of interleaved runs: the script's rate, the baseline's, and their ratio."""
        sides = [lambda games: self.scripted(game, games), lambda games: run([self.by_hand, baseline, str(games)])]
        counts = []
        for side in sides:
            games = 8
            while (took := side(games).cpu_seconds) < seconds / 8:
                games *= 4
            counts.append(max(1, int(games * seconds / took)))
        pairs = [[side(games).rate for side, games in zip(sides, counts)] for _ in range(rounds)]
        ours, theirs = zip(*pairs)
        return statistics.median(ours), statistics.median(theirs), statistics.median(a / b for a, b in pairs)

    def floors(self) -> None:
        print("| Script | Million moves a second | By hand | Ratio | Floor |\n|---|--:|--:|--:|--:|")
        for game, baseline, floor in FLOORS:
            ours, theirs, ratio = self.ratio(game, baseline, 0.5, self.rounds)
            print(f"| {game} | {ours / 1e6:.1f} | {theirs / 1e6:.1f} ({baseline}) | {ratio:.2f} | {floor} |", flush=True)

    def stacks(self, game: str) -> list[str]:
        """The game with every set of its variants that does not clash."""
        variants = re.findall(r"^variant (\S+)", (ROOT / "scripts" / f"{game}.game").read_text(), re.MULTILINE)
        sets = itertools.chain.from_iterable(itertools.combinations(variants, size) for size in range(len(variants) + 1))
        names = ["+".join([game, *chosen]) for chosen in sets]
        return [name for name in names if subprocess.run([self.binary, "perft", name, "0"], capture_output=True).returncode == 0]

    def rulebook(self) -> None:
        print(f"| Game | Stacks | Slowest | Its ratio to Game 15 by hand (floor {RULEBOOK_FLOOR}) |\n|---|--:|---|--:|")
        for game in (f"game{number}" for number in range(11, 21)):
            stacks = self.stacks(game)
            slowest = min(stacks, key=lambda stack: self.scripted(stack, 2000).rate)
            print(f"| {game} | {len(stacks)} | {slowest} | {self.ratio(slowest, 'game15', 0.5, self.rounds)[2]:.3f} |", flush=True)

    def untuned(self) -> None:
        print("| Script | Thousand moves a second | Ratio to Game 15 by hand |\n|---|--:|--:|")
        tuned = [game for game, _, _ in FLOORS]
        for game in sorted(path.stem for path in (ROOT / "examples").glob("*.game") if path.stem not in tuned):
            ours, _, ratio = self.ratio(game, "game15", 0.3, self.rounds)
            print(f"| {game} | {ours / 1e3:,.0f} | {ratio:.2g} |", flush=True)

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

    def openspiel(self) -> None:
        try:
            import pyspiel
        except ImportError:
            print("OpenSpiel is not installed (`pip install open_spiel`), so it is left out.")
            return
        print("| Script | Million moves a second | OpenSpiel | Ratio |\n|---|--:|--:|--:|")
        for game, name in OPENSPIEL_NAMES.items():
            pairs, rollouts, games = [], 3000, 100_000
            for seed in range(3):
                ours, theirs = self.scripted(game, games), pyspiel.load_game(name)
                # A search of one simulation plays all the rollouts from the start, inside C++. It does not count
                # their moves, but the rules are the same as ours.
                search = pyspiel.MCTSBot(theirs, pyspiel.RandomRolloutEvaluator(rollouts, seed), 2, 1, 100, False, seed, False)
                started = time.process_time()
                search.mcts_search(theirs.new_initial_state())
                pairs.append((ours.rate, rollouts * ours.moves / games / (time.process_time() - started)))
            ours_rate, theirs_rate = (statistics.median(rates) for rates in zip(*pairs))
            print(f"| {game} | {ours_rate / 1e6:.1f} | {theirs_rate / 1e6:.2f} | {ours_rate / theirs_rate:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--binary", help="an opennum to measure, instead of building one")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("parts", nargs="*", default=["floors", "rulebook", "untuned", "scaling", "openspiel"])
    arguments = parser.parse_args()
    if not arguments.binary:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as folder:
        by_hand = f"{folder}/by_hand"
        subprocess.run(["rustc", "--edition", "2021", "-O", str(ROOT / "benches/by_hand.rs"), "-o", by_hand], check=True)
        bench = Bench(os.path.abspath(arguments.binary or ROOT / "target/release/opennum"), by_hand, arguments.rounds)
        parts = {"floors": bench.floors, "rulebook": bench.rulebook, "untuned": bench.untuned, "scaling": bench.scaling, "openspiel": bench.openspiel}
        for part in arguments.parts:
            parts[part]()
            print()


if __name__ == "__main__":
    main()
