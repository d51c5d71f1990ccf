// Runs the service for a test, on a port of the system's choosing.

import { spawn } from "node:child_process";
import { once } from "node:events";

/** Resolves to the service's address and a way to stop it. */
export async function startService(...flags) {
  const program = process.env.BESTMOVE ?? "target/debug/bestmove";
  // An emulator, for a program that is built for another processor.
  const [command, ...rest] = [...(process.env.BESTMOVE_RUNNER?.split(" ") ?? []), program];
  const child = spawn(command, [...rest, "serve", "--port", "0", ...flags], { stdio: ["ignore", "ignore", "pipe"] });
  const kill = () => child.kill();
  process.once("exit", kill);

  const url = await new Promise((resolve, reject) => {
    let log = "";
    child.once("error", reject);
    child.once("exit", () => reject(new Error(`${program} ended before it listened:\n${log}`)));
    child.stderr.on("data", function findAddress(chunk) {
      log += chunk;
      const found = log.match(/listening on (http:\/\/[\w.]+:\d+)\D/);
      if (!found) return;
      // The rest of the log is read and dropped, or a full pipe would block the service.
      child.stderr.off("data", findAddress).resume();
      resolve(found[1]);
    });
  });

  async function stop() {
    process.off("exit", kill);
    if (kill()) await once(child, "exit");
  }
  return { url, stop };
}
