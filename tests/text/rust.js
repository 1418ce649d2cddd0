// Finds the messages that the Rust uses, and any text of its own that a player could meet.

/** These speak English: to the terminal, or to developers. */
const NOT_FOR_PLAYERS = /\/(cli|serve|tests)\/|tests\.rs$|\/(environment|typescript)\.rs$|migrations\//;
/** An item under this comment holds text that Hunch looks for, stores as a key or writes into a file format, or a name. */
const NOT_SHOWN = /\/\/[/!]? (Not for display|Never translated)\b/;

const TOKENS = /\/\/.*|r(#*)"[\s\S]*?"\1|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\.)'/g;
const PROSE = /\p{L}{2}[,.:]? \p{L}|\} \p{Ll}{2}|\p{Ll}{2} \{/u;
const SQL = /\b(SELECT|INSERT|UPDATE|DELETE|REPLACE|CREATE|DROP|WHERE|PRAGMA|AND|OR|NOT|IN|ORDER|JOIN|DESC|NULL|AS)\b/;
const FOR_DEVELOPERS = /(tracing::\w+!|expect|panic!|unreachable!|assert\w*!|Document::new|\.document|#\[\w+)\([^";]*$/;

export function readRust(file, whole) {
  const [source] = whole.split(/^#\[cfg\(test\)\]\nmod tests \{/m);
  // Blanking comments and strings leaves the brackets that belong to the code, each in its place.
  const code = source.replace(TOKENS, (token) => " ".repeat(token.length));
  const uses = [...code.matchAll(/\bmessage!\(/g)].flatMap((call) => use(source, code, call.index + call[0].length));
  const texts = [];
  let exemptUntil = NOT_FOR_PLAYERS.test(file) ? Infinity : 0;
  for (const { 0: token, index } of source.matchAll(TOKENS)) {
    if (NOT_SHOWN.test(token))
      exemptUntil = Math.max(exemptUntil, token[2] === "!" ? Infinity : endOfItem(code, index));
    const isProse = token.endsWith('"') && !token.startsWith("//") && PROSE.test(token) && !SQL.test(token);
    if (isProse && index >= exemptUntil && !FOR_DEVELOPERS.test(code.slice(Math.max(0, index - 200), index))) {
      texts.push(token.replace(/\s+/g, " "));
    }
  }
  return { uses, texts };
}

function use(source, code, start) {
  const id = /^\s*"([^"]+)"/.exec(source.slice(start, start + 200))?.[1];
  const facts = [];
  for (let [at, depth] = [start, 0]; depth >= 0; at++) {
    depth += depthChange(code[at]);
    if (depth === 0 && code[at] === ",") facts.push(/^\s*(\w+)\s*[=,)]/.exec(code.slice(at + 1, at + 100))?.[1]);
  }
  return id ? [{ id, facts: facts.filter(Boolean) }] : [];
}

/** Where the statement, field or block that follows `start` ends. */
function endOfItem(code, start) {
  for (let [at, depth] = [start, 0]; at < code.length; at++) {
    depth += depthChange(code[at]);
    if (depth < 0 || (depth === 0 && ";}".includes(code[at]))) return at;
  }
  return code.length;
}

const depthChange = (sign) => Number("([{".includes(sign)) - Number(")]}".includes(sign));
