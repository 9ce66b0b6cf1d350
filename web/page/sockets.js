// The line to a relay. Nothing here runs until a player starts an online game.
/* exported socketImports */

/** A hidden page runs no frames to take what comes, so beyond this the socket is closed and opened again later. */
const MOST_UNREAD_BYTES = 1 << 20;

/** @type {Map<number, { socket: WebSocket, unsent: Uint8Array<ArrayBuffer>[], unread: Uint8Array[], unreadBytes: number }>} */
const sockets = new Map();
let socketsOpened = 0;

/** @param {string} address */
function openSocket(address) {
  const socket = new WebSocket(address, "mqtt");
  /** @type {NonNullable<ReturnType<typeof sockets.get>>} */
  const line = { socket, unsent: [], unread: [], unreadBytes: 0 };
  socket.binaryType = "arraybuffer";
  socket.onopen = () => line.unsent.splice(0).forEach((bytes) => socket.send(bytes));
  socket.onmessage = ({ data }) => {
    if (data instanceof ArrayBuffer && (line.unreadBytes += data.byteLength) <= MOST_UNREAD_BYTES) line.unread.push(new Uint8Array(data));
    else socket.close();
  };
  return line;
}

/** @type {Imports} */
const socketImports = {
  arcade_utc_seconds: () => Date.now() / 1000,
  arcade_relay() {
    const named = document.querySelector('meta[name="relay"]')?.getAttribute("content");
    return js_object(named?.replace(/^:/, `${location.protocol}//${location.hostname}:`) || null);
  },
  arcade_open_socket(address) {
    socketsOpened++;
    try {
      sockets.set(socketsOpened, openSocket(consume_js_object(address)));
    } catch {
      // A page served over https may not open ws://. A number with no socket reads as closed.
    }
    return socketsOpened;
  },
  arcade_send(number, start, count) {
    const [line, bytes] = [sockets.get(number), new Uint8Array(wasm_memory.buffer, start, count).slice()];
    if (line?.socket.readyState === WebSocket.CONNECTING) line.unsent.push(bytes);
    else if (line?.socket.readyState === WebSocket.OPEN) line.socket.send(bytes);
  },
  arcade_receive(number) {
    const line = sockets.get(number);
    const bytes = line?.unread.shift();
    if (line && bytes) line.unreadBytes -= bytes.length;
    return js_object(bytes ?? null);
  },
  arcade_is_socket_closed: (number) => (sockets.get(number)?.socket.readyState ?? WebSocket.CLOSED) > WebSocket.OPEN,
  arcade_close_socket(number) {
    sockets.get(number)?.socket.close();
    sockets.delete(number);
  },
};
