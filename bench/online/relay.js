// A bare relay on Node's ws, to measure the server against. It reads each message, and on every tick tells both riders
// of a room their latest moves. It has no rules, no limits and no way back in.

import { WebSocketServer } from "ws";

const TICK = 70;
const DIRECTIONS = ["up", "right", "down", "left"];
const rooms = new Map();
const letters = (number) =>
  [...number.toString().padStart(8, "0")].map((digit) => "BCDFGHJKLM"[digit]).join("");

function start(room) {
  const tell = (message) => room.sockets.forEach((socket) => socket.send(JSON.stringify(message)));
  let due = Date.now() + 3000;
  tell({ at: due, type: "round" });
  const tick = () => {
    tell({ input: room.moves[0] | (room.moves[1] << 2), type: "tick" });
    setTimeout(tick, (due += TICK) - Date.now());
  };
  setTimeout(tick, due - Date.now());
}

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () =>
  console.log(`The relay is at http://127.0.0.1:${server.address().port}/`),
);
server.on("connection", (socket, request) => {
  const asked = request.url.split("/").pop();
  const code = rooms.has(asked) ? asked : letters(rooms.size);
  const room = rooms.get(code) ?? { sockets: [], moves: [0, 0] };
  const seat = rooms.set(code, room).get(code).sockets.push(socket) - 1;
  socket.send(JSON.stringify({ code, token: "", seat, type: "welcome" }));
  socket.on("error", () => {});
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (message.type === "move") room.moves[seat] = DIRECTIONS.indexOf(message.direction);
    if (message.type === "ping")
      socket.send(JSON.stringify({ now: Date.now(), sent: message.sent, type: "pong" }));
  });
  if (seat === 1) start(room);
});
