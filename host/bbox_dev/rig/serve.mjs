// Runs MicroPython's WebAssembly build for wasm.py: one JSON string of Python in, one reply out.
import { createInterface } from "node:readline";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

let printed = [];
const python = await loadMicroPython({ stdout: (line) => printed.push(line), heapsize: 4 << 20 });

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
    error = String(thrown.message ?? thrown);
  }
  console.log(JSON.stringify({ printed: printed.join("\n"), error }));
  printed = [];
}
