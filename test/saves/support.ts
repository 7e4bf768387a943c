import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { onTestFinished, vi } from "vitest";

/** Spies on one of the system's calls until the test ends. The game imports them by name, so those names follow. */
export function spyOnFs<Name extends "writeSync" | "openSync">(name: Name) {
  const spy = vi.spyOn(fs, name);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

/** From here on, saving has room for so many more bytes. The test may change `room`. */
export function fillDisk(room: number) {
  const disk = { room };
  const write = fs.writeSync;
  spyOnFs("writeSync").mockImplementation((descriptor, bytes, offset, length, position) => {
    // Only a save writes at a position. The temporary folder stands for another disk.
    if (typeof position !== "number") return write(descriptor, bytes, offset, length);
    if (disk.room === 0) throw Object.assign(new Error("no space"), { code: "ENOSPC" });
    const written = write(descriptor, bytes, offset, Math.min(length, disk.room), position);
    disk.room -= written;
    return written;
  });
  return disk;
}
