import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { RELEASE_PROGRAM } from "../browser/site.mjs";

const GAMES = { tank: 1000, defense: 180, asteroids: 1000, mamba: 450 };
const TICKS_PER_MINUTE = 3600;
const LONGEST_GAME = 120 * TICKS_PER_MINUTE;
const LONGEST_LULL = 5 * TICKS_PER_MINUTE;
const HANG_MS = 60000;

const pick = (choices, number) => choices[Math.floor(number) % choices.length];
const SETUPS = {
  tank: (seed) => ["--level", 1 + (Math.floor(seed / 3) % 45), "--enemies", 1 + (seed % 20)],
  defense: (seed) => ["--map", pick(["meadow", "switchback", "spiral"], seed / 3)],
  asteroids: (seed) => ["--level", 1 + (seed % 10)],
  mamba: (seed) => ["--level", 1 + (seed % 10)],
};

const progressOf = ({ score, lives, level, enemies_left }) =>
  String([score, lives, level, enemies_left]);

for (const [game, setupFor] of Object.entries(SETUPS)) {
  test(`the bot plays ${GAMES[game]} games of ${game} with no panic, hang or stall`, (context) => {
    let longest = 0;
    for (let seed = 0; seed < GAMES[game]; seed++) {
      const setup = [
        "--seed",
        seed,
        "--difficulty",
        pick(["easy", "normal", "hard"], seed),
        ...setupFor(seed),
      ];
      const args = [
        "simulate",
        game,
        "--bot",
        ...setup,
        "--ticks",
        LONGEST_GAME,
        "--every",
        LONGEST_LULL,
      ].map(String);
      const output = execFileSync(RELEASE_PROGRAM, args, { encoding: "utf8", timeout: HANG_MS });
      const states = output
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      const last = states.pop();
      assert.notEqual(last.outcome, "playing", `no result: ${args.join(" ")}`);
      assert.equal(
        new Set(states.map(progressOf)).size,
        states.length,
        `a stall: ${args.join(" ")}`,
      );
      longest = Math.max(longest, last.tick);
    }
    context.diagnostic(`the longest took ${(longest / TICKS_PER_MINUTE).toFixed(1)} minutes`);
  });
}
