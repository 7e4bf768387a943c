/** Asking the system about another process, to tell whether the files that it made are still in use. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { codeOf } from "./files.js";

/** Where /proc/PID/stat has the start time, counting from the field after the process's name. */
const START_FIELD = 19;
const PATIENCE_MS = 5000;

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Linux's count of when a process started, which tells it from a later one with its id. Elsewhere it is "". */
export function startTick(pid: number): string {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
    return fields[0] === "Z" ? "ended" : (fields[START_FIELD] ?? "");
  } catch {
    return "";
  }
}

/** When a process started, in milliseconds since 1970, or NaN if the system will not say. It runs a program. */
export function startTime(pid: number): number {
  const options = { encoding: "utf8", timeout: PATIENCE_MS, windowsHide: true } as const;
  if (process.platform === "win32") {
    const query = `(Get-Process -Id ${pid}).StartTime.ToString('o')`;
    return Date.parse(spawnSync("powershell", ["-NoProfile", "-Command", query], options).stdout?.trim());
  }
  const env = { ...process.env, LC_ALL: "C" };
  return Date.parse(spawnSync("ps", ["-o", "lstart=", "-p", `${pid}`], { ...options, env }).stdout?.trim());
}
