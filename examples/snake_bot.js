// A Snake bot in JavaScript: tricade play snake --player examples/snake_bot.js
// It reads one line of JSON for each move, and answers with one. For notes, use console.error.

const readline = require("node:readline");

function choose(state) {
  const taken = new Set([...state.snakes.flatMap((snake) => snake.body), ...state.shunned].map(String));
  const steps = ([x, y]) =>
    Math.min(999, ...state.sought.map(([a, b]) => Math.abs(x - a) + Math.abs(y - b)));

  let best = null;
  for (const [way, cell] of Object.entries(state.ahead)) {
    if (taken.has(String(cell))) continue;
    if (best === null || steps(cell) < steps(state.ahead[best])) best = way;
  }
  return { turn: best };
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(JSON.stringify(choose(JSON.parse(line).state)));
});
