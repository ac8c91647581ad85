// The dialog that lists the student's projects, the lessons, and the kinds of new project.

import { element } from "../page.js";
import { KINDS, LESSONS } from "./content.js";
import { attempt, byId, make } from "./dom.js";
import { lessonId, MAX_NAME_LENGTH } from "./project.js";
import { listProjects, UNREADABLE } from "./stored_projects.js";

/**
 * @typedef {object} ProjectActions
 * @property {(id: string) => Promise<unknown>} open
 * @property {(number: number) => Promise<unknown>} openLesson
 * @property {(kind: string) => Promise<unknown>} start
 * @property {(id: string, name: string) => Promise<unknown>} rename
 * @property {(id: string) => Promise<unknown>} remove
 * @property {(file: File) => Promise<unknown>} openFile
 */

const dialog = element("projects", HTMLDialogElement);
const picker = element("project-picker", HTMLInputElement);

/** @param {string} title @param {string} about @param {() => Promise<unknown>} then */
function choice(title, about, then, isCurrent = false) {
  const onclick = () => {
    dialog.close();
    attempt(then);
  };
  const properties = {
    type: "button",
    className: "choice",
    ariaCurrent: String(isCurrent),
    onclick,
  };
  return make("button", properties, make("strong", {}, title), make("span", {}, about));
}

/** @param {() => string} current Gives the id of the open project. @param {ProjectActions} actions */
export async function showProjects(current, actions) {
  const stored = await listProjects().catch(() => undefined);
  const [projects, none] = stored ? [stored, "None yet."] : [[], UNREADABLE];
  const tool = (
    /** @type {string} */ verb,
    /** @type {string} */ name,
    /** @type {() => unknown} */ job,
  ) => {
    const onclick = () => attempt(job).then(() => showProjects(current, actions));
    return make("button", { type: "button", ariaLabel: `${verb} ${name}`, onclick }, verb);
  };
  const own = projects.map(({ id, name, kind, changed }) => {
    const when = new Date(changed).toLocaleString(undefined, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const rename = () => {
      const wanted = prompt("What is this project called?", name)?.trim().slice(0, MAX_NAME_LENGTH);
      return wanted && actions.rename(id, wanted);
    };
    const remove = () => confirm(`Delete “${name}” for good?`) && actions.remove(id);
    const open = choice(
      name,
      `${KINDS[kind].title} · ${when}`,
      () => actions.open(id),
      id === current(),
    );
    return make("li", {}, open, tool("Rename", name, rename), tool("Delete", name, remove));
  });
  const lessons = LESSONS.map(({ title, goal }, place) => {
    const isPassed = projects.some((it) => it.id === lessonId(place + 1) && it.isPassed);
    const open = () => actions.openLesson(place + 1);
    return make(
      "li",
      { className: isPassed ? "good" : "" },
      choice(`${place + 1}. ${title}`, isPassed ? "✓ Done" : goal, open),
    );
  });
  const kinds = Object.entries(KINDS).map(([kind, { title, about }]) =>
    make(
      "li",
      {},
      choice(title, about, () => actions.start(kind)),
    ),
  );
  byId("own-projects").replaceChildren(
    ...(own.length ? own : [make("li", { className: "note" }, none)]),
  );
  byId("lessons").replaceChildren(...lessons);
  byId("kinds").replaceChildren(...kinds);
  byId("open-file").onclick = () => picker.click();
  picker.onchange = async () => {
    dialog.close();
    for (const file of picker.files ?? []) await attempt(() => actions.openFile(file));
    picker.value = "";
  };
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("button")?.focus();
}
