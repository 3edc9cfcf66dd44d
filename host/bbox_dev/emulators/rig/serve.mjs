// Runs MicroPython's WebAssembly build for wasm.py: one JSON string of Python in, one reply out.
import { createInterface } from "node:readline";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

/** @type {string[]} */
let printed = [];
// The collector takes any word that looks like an address for one. A large stack, never touched,
// moves the heap up to where few of them do, as on a Pico.
const python = await loadMicroPython({
  stdout: (line) => printed.push(line),
  pystack: 0x7500000,
  heapsize: 4 << 20,
});

for await (const line of createInterface({ input: process.stdin })) {
  const { path, data, code } = JSON.parse(line);
  let error = null;
  try {
    if (path) {
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/") + 1));
      python.FS.writeFile(path, Buffer.from(data, "hex"));
    } else {
      python.runPython(code);
    }
  } catch (thrown) {
    error = thrown instanceof Error ? thrown.message : String(thrown);
  }
  console.log(JSON.stringify({ printed: printed.join("\n"), error }));
  printed = [];
}
