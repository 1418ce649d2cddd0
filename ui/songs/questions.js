// What a round can ask, in words.

import { t } from "../shared/text.js";

/** @import { Question } from "../types.d.ts" */

/** @type {Record<Question, string>} */
export const PROMPTS = {
  title: t("question-title"),
  artist: t("question-artist"),
  year: t("question-year"),
  film: t("question-film"),
};

/**
 * Such as "title-year", by which a message chooses its words for some questions.
 * @param {string[]} questions
 */
export const questionsKey = (questions) =>
  Object.keys(PROMPTS)
    .filter((question) => questions.includes(question))
    .join("-");

/**
 * A whole label, such as "Name the song or year".
 * @param {Question[]} questions
 */
export const whatToName = (questions) => t("question-what-to-name", { questions: questionsKey(questions) });
