// Finds the messages that the page's scripts use, and any text of their own.

import ts from "typescript";

/** Two words, or one with a capital. */
const PROSE = /\p{L}{2}[,.:]? \p{L}|(^|\s)\p{Lu}\p{Ll}/u;
/** Strings that are for the browser, or are names in every language. */
const NOT_TEXT = /^(Hunch|Wordle|iTunes|Deezer|Arrow\w+)$|^M[\d.]|^[\d\s.]*$/;
const CODE_PROPERTIES = /^(class|data-[\w-]+|id|href|rel|d|accept|transform|viewBox|aria-(labelled|described)by|key)$/;
const CODE_CALLS =
  /(querySelector(All)?|closest|matches|matchMedia|Error|classList\.\w+|setProperty|withdraw|animate)$/;
/** These show a single small word, which could otherwise pass for a name in the code. */
const TEXT_PROPERTIES = /^(aria-label|placeholder|title|alt)$/;
const TEXT_CALLS = /^(button|checkbox|labelled|say|mention|more)$/;

export function readScript(file, source) {
  const [uses, texts] = [[], []];
  const visit = (node) => {
    if (ts.isImportDeclaration(node)) return;
    if (ts.isCallExpression(node) && ["t", "parts"].includes(node.expression.getText())) uses.push(use(node));
    const text = textOf(node);
    if (text !== undefined && isForPlayers(node, text)) texts.push(text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true));
  return { uses, texts };
}

/** The id is left out unless it and the names of its facts are written in the call. */
function use({ arguments: [id, facts] }) {
  const names = facts ? facts.properties?.map(({ name }) => name?.getText()) : [];
  return ts.isStringLiteral(id) && names?.every(Boolean) ? { id: id.text, facts: names } : { unclear: id.getText() };
}

function textOf(node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isTemplateExpression(node))
    return [node.head, ...node.templateSpans.map((span) => span.literal)].map(({ text }) => text).join("9");
}

function isForPlayers(node, text) {
  let [child, { parent }] = [node, node];
  const isChoice = () =>
    ts.isConditionalExpression(parent) ||
    (ts.isBinaryExpression(parent) && ["&&", "||", "??"].includes(parent.operatorToken.getText()));
  while (isChoice()) [child, parent] = [parent, parent.parent];
  if (NOT_TEXT.test(text) || ts.isCaseClause(parent)) return false;
  if (ts.isBinaryExpression(parent) && /^[=!]==$/.test(parent.operatorToken.getText())) return false;
  const hasAWord = /\p{L}{2}/u.test(text);
  if (ts.isBinaryExpression(parent) && /\.(textContent|title)$/.test(parent.left.getText())) return hasAWord;
  if (ts.isPropertyAssignment(parent)) {
    if (parent.name === child || CODE_PROPERTIES.test(parent.name.text)) return false;
    if (TEXT_PROPERTIES.test(parent.name.text)) return hasAWord;
  }
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
    const [called, position] = [parent.expression.getText(), parent.arguments.indexOf(child)];
    if (CODE_CALLS.test(called)) return false;
    if ((called === "h" && position >= 2) || (TEXT_CALLS.test(called) && position === 0)) return hasAWord;
  }
  return PROSE.test(text) || /9 \p{L}{2}|\p{L}{2} 9/u.test(text);
}

/** The text between tags, and in attributes that are shown or spoken. */
export function readHtml(source) {
  const found = source.replace(/<!--.*?-->/gs, "").matchAll(/>([^<]+)<|(?:aria-label|placeholder|title)="([^"]+)"/g);
  const texts = [...found].map(([, between, attribute]) => (between ?? attribute).trim());
  return { uses: [], texts: texts.filter((text) => !NOT_TEXT.test(text)) };
}
