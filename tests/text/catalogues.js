// Reads the Fluent catalogues in data/text.

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "@fluent/syntax";

const FOLDER = "data/text";

export const languages = readdirSync(FOLDER).filter((name) => !name.includes("."));

/** Each message's file, facts and choices by id. Whatever is amiss goes to `complain(file, problem)`. */
export function readCatalogue(language, complain) {
  const messages = new Map();
  for (const name of readdirSync(`${FOLDER}/${language}`).filter((name) => name.endsWith(".ftl"))) {
    const file = `${FOLDER}/${language}/${name}`;
    for (const entry of parse(readFileSync(file, "utf8")).body.filter(({ type }) => !type.endsWith("Comment"))) {
      if (entry.type !== "Message" || !entry.value || entry.attributes.length > 0) {
        complain(file, `is no plain message: ${entry.content ?? entry.id.name}`);
        continue;
      }
      const id = entry.id.name;
      if (messages.has(id)) complain(file, `${id} is also in ${messages.get(id).file}`);
      const message = { file, name, facts: new Set(), cases: new Set() };
      readPattern(entry.value, message, (problem) => complain(file, `${id} ${problem}`));
      messages.set(id, message);
    }
  }
  return messages;
}

const PLURALS = /^(zero|one|two|few|many|other|\d+)$/;

/** The page fills in only facts, quoted text and choices among variants. */
function readPattern({ elements }, message, complain) {
  for (const { expression } of elements.filter(({ type }) => type === "Placeable")) {
    if (expression.type === "StringLiteral") continue;
    const selector = expression.selector ?? expression;
    const isOrdinal = expression.selector && selector.type === "FunctionReference" && selector.id.name === "NUMBER";
    const fact = isOrdinal ? selector.arguments.positional[0] : selector;
    if (fact.type === "VariableReference") message.facts.add(fact.id.name);
    else complain(`has a ${fact.type}`);
    for (const { key, value } of expression.variants ?? []) {
      if (!PLURALS.test(key.name ?? key.value)) message.cases.add(key.name);
      readPattern(value, message, complain);
    }
  }
}
