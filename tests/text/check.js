// Fails on a message that is missing, unused or has other facts in any language, and on players' text outside the
// catalogue. Paths after the command narrow what is reported: `node tests/text/check.js ui/wordle data/text/de`.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { languages, readCatalogue } from "./catalogues.js";
import { readHtml, readScript } from "./page.js";
import { readRust } from "./rust.js";

/** These are looked up by a name in the data. The crates' tests compare them with that data. */
const NAMED_BY_DATA = /^(genre|pack|tune)-/;
/** It fills in the messages, so its ids are not written out. */
const FORMATTER = "ui/shared/text.js";

const problems = [];
const complain = (file, problem) => problems.push(`${file}: ${problem}`);
const listed = (names) => [...new Set(names)].sort().join(", ");

const english = readCatalogue("en", complain);
const used = new Set();
const files = execFileSync("git", ["ls-files", "-co", "--exclude-standard", "ui", "src-tauri"], { encoding: "utf8" });

for (const file of files.split("\n").filter((file) => file !== FORMATTER && existsSync(file))) {
  const { uses, texts } = read(file);
  for (const text of texts) complain(file, `text outside the catalogue: ${text}`);
  for (const { id, facts, unclear } of uses) {
    used.add(id);
    if (unclear) complain(file, `write out the id and the facts of ${unclear}`);
    else if (!english.has(id)) complain(file, `${id} is not in the catalogue`);
    else if (listed(facts) !== listed(english.get(id).facts)) {
      complain(file, `${id} is given (${listed(facts)}) and takes (${listed(english.get(id).facts)})`);
    }
  }
}

for (const [id, { file }] of english) {
  if (!used.has(id) && !NAMED_BY_DATA.test(id)) complain(file, `${id} is unused`);
}

for (const language of languages.filter((language) => language !== "en")) {
  const translated = readCatalogue(language, complain);
  for (const [id, { name, facts, cases }] of english) {
    const [file, message] = [`data/text/${language}/${name}`, translated.get(id)];
    if (message?.name !== name) complain(file, `${id} is missing`);
    else if (listed(message.facts) !== listed(facts)) complain(file, `${id} must take (${listed(facts)})`);
    else if (listed(message.cases) !== listed(cases)) complain(file, `${id} must have the cases (${listed(cases)})`);
  }
  for (const [id, { file }] of translated) if (!english.has(id)) complain(file, `${id} is not in English`);
}

function read(file) {
  const source = () => readFileSync(file, "utf8");
  if (file.startsWith("ui/") && file.endsWith(".js")) return readScript(file, source());
  if (file.endsWith(".html")) return readHtml(source());
  return file.endsWith(".rs") ? readRust(file, source()) : { uses: [], texts: [] };
}

const paths = process.argv.slice(2);
const shown = problems.filter((problem) => paths.length === 0 || paths.some((path) => problem.startsWith(path)));
console.log(shown.join("\n") || `${english.size} messages in ${languages.length} languages are in order.`);
process.exitCode = shown.length > 0 ? 1 : 0;
