// Stands in for navigator.serial. The test supplies window.cable(), which carries some bytes to the
// emulated Pico, runs it for a while, and returns its reply, or null once it is unplugged.
{
  const READ_SIZES = [1, 1, 2, 1, 3, 7, 1, 64]; // so that replies are split at every sort of place
  const lost = () => new DOMException("The device has been lost.", "NetworkError");

  class Port {
    readable = null;
    writable = null;
    #outgoing = [];
    #ready = false;

    async open({ baudRate }) {
      if (this.readable) throw new DOMException("The port is already open.", "InvalidStateError");
      if (baudRate === 1200) throw new Error("that speed starts the boot loader");
      let open = true;
      let unplugged = false;
      let reads = 0;
      const pump = async (stream) => {
        while (open || this.#outgoing.length) {
          const reply = await cable(this.#outgoing.splice(0));
          unplugged = reply === null;
          if (unplugged) return stream.error(lost());
          while (open && this.#ready && reply.length) {
            const size = READ_SIZES[reads++ % READ_SIZES.length];
            stream.enqueue(Uint8Array.from(reply.splice(0, size)));
          }
        }
      };
      this.readable = new ReadableStream({
        start: (stream) => void (this.pumping = pump(stream)),
        cancel: () => void (open = false),
      });
      this.writable = new WritableStream({
        write: (bytes) => {
          if (unplugged) throw lost();
          this.#outgoing.push(...bytes);
        },
      });
    }

    async setSignals({ dataTerminalReady }) {
      this.#ready = dataTerminalReady; // without it, the board's replies are lost
    }

    async close() {
      if (this.readable.locked || this.writable.locked) throw new TypeError("a stream is locked");
      await this.pumping;
      this.readable = this.writable = null;
      this.#outgoing = [];
      this.#ready = false;
    }
  }

  const port = new Port();
  const requestPort = async () => {
    if (!navigator.userActivation.isActive) throw new DOMException("No click.", "SecurityError");
    if (!(await plugged())) throw new DOMException("No port selected.", "NotFoundError");
    return port;
  };
  Object.defineProperty(navigator, "serial", { value: { requestPort } });
}
