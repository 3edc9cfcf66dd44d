// As much of MicroPython's WebAssembly build as we use. The package has no types of its own.
export function loadMicroPython(options?: {
  stdout?: (line: string) => void;
  pystack?: number;
  heapsize?: number;
}): Promise<{
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  globals: { get(name: string): any };
  runPython(code: string): void;
}>;
