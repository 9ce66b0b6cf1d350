import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** Starts an X server of its own, and returns ways to type on it and to stop it. */
export async function openDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}` };
  const xdotool = (...words) => execFileSync("xdotool", words, { env, encoding: "utf8", timeout: 60000 }).trim();
  function focusApp() {
    const window = xdotool("search", "--sync", "--onlyvisible", "--name", "Pocket Arcade");
    xdotool("windowfocus", "--sync", window);
    return window;
  }
  return { env, xdotool, focusApp, close: () => server.kill() };
}

export async function kill(program) {
  if (program.kill("SIGKILL")) await once(program, "exit");
}

export async function eventually(probe, seconds = 60) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(50)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`never true: ${probe}`);
}
