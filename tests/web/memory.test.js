import assert from "node:assert/strict";
import test from "node:test";
import { isOutOfMemory } from "../../web/engine/memory.js";

test("a lack of memory is told from other failures", () => {
  assert.throws(() => new ArrayBuffer(2 ** 52), isOutOfMemory);
  for (const error of [
    new RangeError("WebAssembly.instantiate(): Out of memory: Cannot allocate Wasm memory"),
    new RangeError("WebAssembly.Memory(): could not allocate memory"),
    "uncaught exception: out of memory",
    "MemoryError()",
  ]) {
    assert.ok(isOutOfMemory(error), error);
  }
  for (const error of [
    new WebAssembly.RuntimeError("memory access out of bounds"),
    new RangeError("Maximum call stack size exceeded"),
    { english: "It was shut down." },
    undefined,
  ]) {
    assert.ok(!isOutOfMemory(error), error);
  }
});
