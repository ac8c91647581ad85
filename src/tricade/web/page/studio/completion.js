// Completes the names in Help, after a dot. It reads only the text, so it never waits for Python.

/** How many variables are followed back, as in `me = game.snakes[seat]`. */
const MAX_DEPTH = 4;
const BRACKETS = /\([^()[\]]*\)|\[[^()[\]]*\]/g;
const CHAIN = /[A-Za-z_][\w.@]*$/;

/** Writes each pair of brackets, with all that is in them, as @. @param {string} text @returns {string} */
function flattened(text) {
  const flatter = text.replace(BRACKETS, "@");
  return flatter === text ? text : flattened(flatter);
}

/** Returns what a variable was last set to, as a chain of names. @param {string} name @param {string[]} lines */
function sourceOf(name, lines) {
  for (const line of lines.map(flattened).reverse()) {
    const [, item, list] = line.match(/\bfor (\w+) in ([\w.@]+)/) ?? [];
    if (item === name) return `${list}@`;
    const [, targets = "", values = ""] = line.match(/^\s*([\w, ]+)=([^=#]+)/) ?? [];
    const place = targets.split(",").findIndex((target) => target.trim() === name);
    if (place >= 0) return values.split(",")[place]?.trim();
  }
  return undefined;
}

/**
 * Lists the names that may follow the last dot of some code.
 * @param {string} before The code up to that dot. @param {[string, string][]} names @param {string} whole
 */
export function namesAfterDot(before, names, whole) {
  const lines = before.split("\n");
  let chain = flattened(lines.at(-1) ?? "").match(CHAIN)?.[0] ?? "";
  const known = names.map(([expression, info]) => ({
    path: flattened(expression),
    expression,
    info,
  }));
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const first = chain.split(/[.@]/)[0];
    if (known.some(({ path }) => path.split(/[.@]/)[0] === first)) break;
    chain = chain.replace(first, sourceOf(first, lines) ?? first);
  }
  const found = new Map();
  for (const { path, expression, info } of known.filter(({ path }) =>
    path.startsWith(`${chain}.`),
  )) {
    const rest = path.slice(chain.length + 1);
    const label = rest.split(/[.@]/)[0];
    const detail = expression.match(new RegExp(`\\.${label}(\\(.*)`))?.[1]; // A call's example.
    const about = rest.includes(".") ? {} : { detail, info: info.replaceAll("`", "") };
    if (!found.has(label)) found.set(label, { label, ...about });
  }
  if (chain === "game") {
    for (const [, label] of whole.matchAll(/\bgame\.(\w+)(?=[^\n=]*[^\n=<>!]=[^=])/g)) {
      if (!found.has(label)) found.set(label, { label });
    }
  }
  return [...found.values()];
}

/** Returns a source of completions for CodeMirror. @param {[string, string][]} names */
export function completeNames(names) {
  return (/** @type {any} */ context) => {
    const typed = context.matchBefore(/\.\w*/);
    if (!typed) return null;
    const { doc } = context.state;
    const options = namesAfterDot(doc.sliceString(0, typed.from), names, doc.toString());
    return { from: typed.from + 1, options, validFor: /^\w*$/ };
  };
}
