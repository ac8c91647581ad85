// WebSockets, and the ticket that survives a reload. The Python side is ../network.py.

import { postEvent } from "./events.js";

const TICKET = "tricade room";

/** @type {Map<number, {socket: WebSocket, waiting: Uint8Array<ArrayBuffer>[]}>} */
const connections = new Map();

/** @param {number} number @param {string} address */
function openSocket(number, address) {
  let socket;
  try {
    socket = new WebSocket(address);
  } catch {
    postEvent("socket", number, null); // A secure page may not connect to an insecure server.
    return;
  }
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const waiting = [];
  connections.set(number, { socket, waiting });
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    for (const bytes of waiting.splice(0)) socket.send(bytes);
  };
  socket.onmessage = ({ data }) => {
    const letters = Array.from(new Uint8Array(data), (byte) => String.fromCharCode(byte));
    postEvent("socket", number, btoa(letters.join("")));
  };
  socket.onclose = () => {
    connections.delete(number);
    postEvent("socket", number, null);
  };
}

/** @param {number} number @param {string} base64 */
function sendOnSocket(number, base64) {
  const connection = connections.get(number);
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  if (connection?.socket.readyState === WebSocket.CONNECTING) connection.waiting.push(bytes);
  else if (connection?.socket.readyState === WebSocket.OPEN) connection.socket.send(bytes);
}

/** @param {number} number */
function closeSocket(number) {
  connections.get(number)?.socket.close();
}

/** Saves the ticket for this tab. With an empty one, a reload no longer leads to the room. @param {string} ticket */
function saveTicket(ticket) {
  if (!ticket) history.replaceState(null, "", location.pathname + location.search);
  try {
    sessionStorage.setItem(TICKET, ticket);
  } catch {
    // Without storage, a reload loses the seat.
  }
}

export function ticket() {
  try {
    return sessionStorage.getItem(TICKET) ?? "";
  } catch {
    return "";
  }
}

export const calls = { openSocket, closeSocket, saveTicket, sendOnSocket };
