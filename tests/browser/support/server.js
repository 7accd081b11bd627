// The real server on loopback, and real `ssh` clients of it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import xterm from "@xterm/headless";

const BALDA = process.env.BALDA ?? fileURLToPath(new URL("../../../target/debug/balda", import.meta.url));
/** Only a failing test waits this long. */
export const PATIENCE_MS = 30_000;

/** Polls for something that gives no signal of its own. */
export async function eventually(what, probe) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    const found = await probe();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what()}`);
}

const endings = new WeakMap();

/** Like `test.after`, but one that fails does not keep the others from stopping their processes. */
export function whenOver(test, ending) {
  if (!endings.has(test)) {
    endings.set(test, []);
    test.after(async () => {
      const results = await Promise.allSettled(endings.get(test).map(async (end) => end()));
      for (const { status, reason } of results) if (status === "rejected") throw reason;
    });
  }
  endings.get(test).push(ending);
}

/** The legal moves of a position, best first. */
export function legalMoves({ lang, variant, board, used }) {
  const options = ["--lang", lang, "--variant", variant, "--used", used.join(",")];
  return JSON.parse(execFileSync(BALDA, ["moves", "--json", ...options, board.join("/")], { maxBuffer: 1 << 26 }));
}

export function bestMove(game) {
  return movesOf(game)[0];
}

/** All the moves that are open in a game, the longest first. */
export function movesOf(game) {
  const used = [game.start_word, ...game.moves.flatMap((move) => move.word ?? [])];
  return legalMoves({ ...game, used });
}

export class Server {
  directory = mkdtempSync(join(tmpdir(), "balda-"));
  ports = { ssh: 0, web: 0 };
  log = "";

  /** Starts a server that stops with the test. `settings` are lines of TOML with dotted keys. */
  static async start(test, ...settings) {
    const server = new Server();
    const usual = ["language = 'en'", "daily_backup = false", "timings.bot_pause = '1ms'"];
    writeFileSync(join(server.directory, "config.toml"), [...usual, ...settings].join("\n"));
    whenOver(test, async () => {
      await server.stop("SIGKILL");
      rmSync(server.directory, { recursive: true });
      assert.doesNotMatch(server.log, /panicked/);
    });
    await server.launch();
    return server;
  }

  /** A later start takes the same ports, as a restarted service does. */
  async launch() {
    const flags = ["--listen", `127.0.0.1:${this.ports.ssh}`, "--web", `127.0.0.1:${this.ports.web}`];
    // The seed gives every run the same start words, first movers, bots' moves and puzzles.
    const env = { ...process.env, BALDA_TEST_SEED: "1" };
    this.process = spawn(BALDA, ["serve", ...flags], { cwd: this.directory, env });
    this.process.stderr.on("data", (text) => (this.log += text));
    const banner = [];
    for await (const line of createInterface(this.process.stdout)) if (banner.push(line) === 4) break;
    assert.equal(banner.length, 4, this.log);
    const port = (line) => Number(line.match(/(\d+)\)?$/)[1]);
    this.ports = { ssh: port(banner[0]), web: port(banner[3]) };
    this.address = `http://localhost:${this.ports.web}`;
  }

  async stop(signal) {
    if (this.process.kill(signal)) await once(this.process, "exit");
  }

  admin(...words) {
    return execFileSync(BALDA, ["admin", ...words], { cwd: this.directory, encoding: "utf8" });
  }

  /** The arguments for OpenSSH with the user's own key, and none of this machine's settings. */
  #ssh(user) {
    const key = join(this.directory, `${user}.key`);
    if (!existsSync(key)) execFileSync("ssh-keygen", ["-q", "-N", "", "-t", "ed25519", "-f", key]);
    const options = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR", "IdentitiesOnly=yes"];
    const given = options.flatMap((option) => ["-o", option]);
    return ["-F", "/dev/null", "-e", "none", "-i", key, "-l", user, "-p", `${this.ports.ssh}`, ...given, "127.0.0.1"];
  }

  run(user, command) {
    return execFileSync("ssh", [...this.#ssh(user), command], { encoding: "utf8", stdio: "pipe", timeout: PATIENCE_MS });
  }

  /** A new account in a terminal, past the welcome screen. */
  async newcomer(test, user, command = "") {
    const env = { PATH: process.env.PATH, TERM: "xterm-256color" };
    const terminal = new Terminal(spawn("ssh", ["-tt", ...this.#ssh(user), command], { env }));
    whenOver(test, () => terminal.process.kill());
    await terminal.see("Welcome");
    terminal.press("\r");
    await terminal.waitFor((screen) => !screen.includes("Welcome"));
    return terminal;
  }
}

class Terminal {
  emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });

  constructor(process) {
    this.process = process;
    process.stdout.on("data", (bytes) => this.emulator.write(bytes));
  }

  get screen() {
    const { active } = this.emulator.buffer;
    return Array.from({ length: 24 }, (_, row) => active.getLine(active.baseY + row).translateToString()).join("\n");
  }

  press(keys) {
    this.process.stdin.write(keys);
  }

  waitFor(test) {
    return eventually(() => `${test} on\n${this.screen}`, () => test(this.screen));
  }

  see(text) {
    return eventually(() => `"${text}" on\n${this.screen}`, () => this.screen.includes(text));
  }
}
