// Runs Python on a board, through MicroPython's raw REPL and Web Serial.
// The protocol is in MicroPython's docs/reference/repl.rst.

const [CTRL_A, CTRL_C, CTRL_D] = ["\x01", "\x03", "\x04"];
const ASK_TO_PASTE = "\x05A\x01";
const MAY_PASTE = "R\x01";
const MORE_ROOM = "\x01";
const BANNER = "raw REPL; CTRL-B to exit\r\n";

const BAUD = 115200; // USB ignores the speed, except that 1200 starts the boot loader
const STOPPING_MS = 200; // for a program to stop, and finish printing
const GREETING_MS = 10_000;
const SCRIPT_MS = 120_000; // deleting a whole release prints nothing for a long time

/** The board has been unplugged, or has stopped answering. */
export class Lost extends Error {}

export class Repl {
  #port;
  #reader;
  #writer;
  #received = ""; // one character for each byte that has not been taken yet
  #patience = GREETING_MS;

  /** @param {SerialPort} port It is open already. */
  constructor(port) {
    if (!port.readable || !port.writable) throw new Lost();
    this.#port = port;
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
  }

  /** @param {SerialPort} port */
  static async open(port) {
    await port.open({ baudRate: BAUD });
    return new Repl(port);
  }

  /** Stops the board's program, and restarts MicroPython without it, which frees the heap. */
  async takeOver() {
    // MicroPython discards what it prints until the computer sets DTR.
    await this.#inTime(this.#port.setSignals({ dataTerminalReady: true }));
    await this.#send(`\r${CTRL_C}${CTRL_C}`);
    await new Promise((resolve) => setTimeout(resolve, STOPPING_MS));
    await this.#send(`\r${CTRL_A}`);
    // These also pass over whatever the program printed. One that ignores Ctrl-C may never stop.
    await this.#inTime(this.#takeUntil(`${BANNER}>`));
    await this.#send(CTRL_D);
    await this.#inTime(this.#takeUntil("soft reboot\r\n"));
    await this.#inTime(this.#takeUntil(BANNER));
    this.#patience = SCRIPT_MS;
  }

  /**
   * Returns what the script printed. If it raises an exception, so does this.
   * @param {string} script
   */
  async run(script) {
    await this.#paste(script);
    await this.#takeUntil(CTRL_D); // the board has the whole script
    const printed = await this.#takeUntil(CTRL_D);
    const traceback = await this.#takeUntil(CTRL_D);
    if (traceback) throw new Error(traceback.trim().split("\n").pop());
    return printed;
  }

  /** Restarts the board, so that its own program runs again, and lets go of the port. */
  async close() {
    const takenOver = this.#patience === SCRIPT_MS;
    this.#patience = GREETING_MS;
    // The port vanishes as the board restarts, so any of these can fail, and no harm is done.
    const ignore = () => {};
    if (takenOver) await this.#paste("import machine; machine.reset()").catch(ignore);
    await this.#reader.cancel().catch(ignore);
    await this.#inTime(this.#writer.close()).catch(ignore);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await this.#port.close().catch(ignore);
  }

  /**
   * Sends a script in raw-paste mode, where the board says how much more it has room for.
   * @param {string} script
   */
  async #paste(script) {
    await this.#takeUntil(">");
    await this.#send(ASK_TO_PASTE);
    if ((await this.#take(2)) !== MAY_PASTE) throw new Error("this MicroPython is too old");
    const header = await this.#take(2);
    const window = header.charCodeAt(0) + 256 * header.charCodeAt(1);
    const bytes = new TextEncoder().encode(script);
    for (let at = 0; at < bytes.length; at += window) {
      if (at && (await this.#take(1)) !== MORE_ROOM) {
        // It has given up early, and has sent the Ctrl-D with which it confirms a script.
        this.#received = CTRL_D + this.#received;
        break;
      }
      await this.#inTime(this.#writer.write(bytes.subarray(at, at + window)));
    }
    await this.#send(CTRL_D);
  }

  /** @param {string} text */
  #send(text) {
    return this.#inTime(this.#writer.write(new TextEncoder().encode(text)));
  }

  /** @param {number} count */
  async #take(count) {
    while (this.#received.length < count) await this.#receive();
    const taken = this.#received.slice(0, count);
    this.#received = this.#received.slice(count);
    return taken;
  }

  /**
   * Returns what comes before the ending, and takes the ending too.
   * @param {string} ending
   */
  async #takeUntil(ending) {
    while (!this.#received.includes(ending)) await this.#receive();
    const before = this.#received.indexOf(ending);
    return (await this.#take(before + ending.length)).slice(0, before);
  }

  /** A read can end anywhere, even within a reply of two bytes. */
  async #receive() {
    const { value } = await this.#inTime(this.#reader.read());
    if (!value) throw new Lost();
    for (const byte of value) this.#received += String.fromCharCode(byte);
  }

  /**
   * Waits for the port. If that fails or takes too long, the board is lost.
   * @template T
   * @param {Promise<T>} promise
   * @returns {Promise<T>}
   */
  #inTime(promise) {
    return new Promise((resolve, reject) => {
      const lose = () => reject(new Lost());
      const timer = setTimeout(lose, this.#patience);
      promise.then(resolve, lose).finally(() => clearTimeout(timer));
    });
  }
}

/**
 * Cuts base64 or hexadecimal for several scripts, since a board must hold a script whole.
 * @param {string} text
 */
export const inPieces = (text) => text.match(/.{1,8000}/g) ?? [""];
