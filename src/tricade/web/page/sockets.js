// WebSockets, and the ticket that survives a reload. Its other half is ../network.py.

import { report } from "./reports.js";

const TICKET = "tricade room";

/** @type {Map<number, {socket: WebSocket, waiting: Uint8Array<ArrayBuffer>[]}>} */
const wires = new Map();

/** @param {number} number @param {string} address */
function dial(number, address) {
  let socket;
  try {
    socket = new WebSocket(address);
  } catch {
    report("wire", number, null); // A secure page may not call an insecure server.
    return;
  }
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const waiting = [];
  wires.set(number, { socket, waiting });
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    for (const bytes of waiting.splice(0)) socket.send(bytes);
  };
  socket.onmessage = ({ data }) => {
    const letters = Array.from(new Uint8Array(data), (byte) => String.fromCharCode(byte));
    report("wire", number, btoa(letters.join("")));
  };
  socket.onclose = () => {
    wires.delete(number);
    report("wire", number, null);
  };
}

/** @param {number} number @param {string} base64 */
function sendOn(number, base64) {
  const wire = wires.get(number);
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  if (wire?.socket.readyState === WebSocket.CONNECTING) wire.waiting.push(bytes);
  else if (wire?.socket.readyState === WebSocket.OPEN) wire.socket.send(bytes);
}

/** @param {number} number */
function hangUp(number) {
  wires.get(number)?.socket.close();
}

/** For this tab alone. With no ticket, a reload no longer leads to the room. @param {string} ticket */
function keepTicket(ticket) {
  if (!ticket) history.replaceState(null, "", location.pathname + location.search);
  try {
    sessionStorage.setItem(TICKET, ticket);
  } catch {
    // Then a reload costs the seat.
  }
}

export function ticket() {
  try {
    return sessionStorage.getItem(TICKET) ?? "";
  } catch {
    return "";
  }
}

export const calls = { dial, hangUp, keepTicket, sendOn };
