// A form for a list's name.

import { form, h, labelled, textInput } from "../../shared/dom.js";
import { t } from "../../shared/text.js";
import { verdict } from "../../shared/verdict.js";

/**
 * @param {string} name What it holds at first.
 * @param {string} action The button's label.
 * @param {(name: string) => Promise<unknown>} submit
 */
export function nameForm(name, action, submit) {
  const field = textInput({ id: "list-name", value: name, autofocus: name === "" });
  const status = verdict("name-status");
  const send = () => submit(field.value).catch(status.fail);
  const line = h("div", { class: "line" }, labelled(t("shelf-name"), field), h("button", { id: "save-name" }, action));
  return form(send, { class: "stack" }, line, status.element);
}
