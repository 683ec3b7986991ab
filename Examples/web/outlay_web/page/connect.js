// The page's end of relay.py: text frames are JSON-RPC messages, and a binary one says why the server ended.

/** @type {import("../interface/host.js").Host["connect"]} */
export function connect(listener) {
  const address = new URL("rpc", location.href);
  address.protocol = "ws:";
  const socket = new WebSocket(address);
  socket.binaryType = "arraybuffer";

  /** @type {string[]} */
  const unsent = [];
  let reason = "Cannot reach outlay-web. If it was stopped, start it again and open the new address that it prints.";

  socket.addEventListener("open", () => {
    for (const message of unsent.splice(0)) socket.send(message);
  });
  socket.addEventListener("message", ({ data }) => {
    if (typeof data === "string") listener.received(data);
    else reason = new TextDecoder().decode(data);
  });
  socket.addEventListener("close", () => listener.ended(reason));

  return {
    send(message) {
      if (socket.readyState === WebSocket.CONNECTING) unsent.push(message);
      else if (socket.readyState === WebSocket.OPEN) socket.send(message);
    },
  };
}
