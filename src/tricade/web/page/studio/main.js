// Starts the Studio, and opens its projects. runner.js runs them, and ../../studio/ is the Python.

import { addFiles, showAssets } from "./assets.js";
import { KINDS, LESSONS } from "./content.js";
import { attempt, button, byId, Refusal, toast } from "./dom.js";
import { Editor } from "./editor.js";
import { isProjectFile, projectOfFile } from "./opening.js";
import { openPanels, showTab } from "./panels.js";
import { lessonId, lessonProject, MAX_NAME_LENGTH, OWN_GAME, starterProject } from "./project.js";
import { showProjects } from "./project_list.js";
import { Runner } from "./runner.js";
import { ProjectSaver } from "./saving.js";
import { download, downloadName, LINK_START, linkTo, projectIn } from "./sharing.js";
import {
  deleteUnused,
  listProjects,
  loadProject,
  storeProject,
  UNREADABLE,
} from "./stored_projects.js";

/** @import { Project } from "./project.js" */

const LESSON_START = "#lesson=";
const LEAVE_UNSAVED = "This project could not be stored. Leave it, and lose your changes?";

const saver = new ProjectSaver(lessonProject(1), () => {
  editor.replace(saver.project.code);
  showProject();
});
const editor = new Editor((code) => {
  saver.project.code = code;
  saver.save();
  runner.noteEdit();
});
const runner = new Runner(saver.project, editor, {
  openLesson: (number) =>
    number > LESSONS.length
      ? start("snake", saver.project.code).then(() => runner.chooseRival("hard"))
      : openLesson(number),
  onPassed() {
    if (saver.project.isPassed) return;
    saver.project.isPassed = true;
    saver.save();
  },
});

const stored = () => listProjects().catch(() => toast(UNREADABLE) ?? []);

function showProject() {
  const { project } = saver;
  byId("project-name").textContent = project.name;
  document.title = `${project.name} · Tricade Studio`;
  button("download").textContent = `Download ${downloadName(project).replace(/^.{7,}(?=\.)/, "")}`;
  showAssets(project, onAssetsChanged);
  history.replaceState({ id: project.id }, "", location.pathname); // A reload finds it again.
}

function onAssetsChanged() {
  saver.save().then(() => deleteUnused().catch(() => {}));
  showProject();
}

/** Opens a project, and returns whether the last one could be left. @param {Project} project */
async function show(project, known = "") {
  if (!(await saver.settle()) && !confirm(LEAVE_UNSAVED)) return false;
  saver.take(project, known);
  editor.open(project.code, KINDS[project.kind].names, LESSONS[project.lesson - 1]?.startsAt);
  openPanels(project, (code) => editor.write(code));
  runner.open(project);
  showProject();
  editor.focus();
  return true;
}

/** Opens a stored project, and returns whether it was there. @param {string} id */
async function open(id) {
  await saver.settle();
  const { project, text } = await loadProject(id).catch(() => ({ project: undefined, text: "" }));
  if (project) await show(project, text);
  return Boolean(project);
}

/** @param {number} number */
async function openLesson(number) {
  if (!(await open(lessonId(number)))) await show(lessonProject(number));
}

/** Opens a new project under a name that no other has, and returns whether it is stored. @param {Project} project */
async function add(project) {
  const [names, stem] = [
    (await stored()).map(({ name }) => name),
    project.name.slice(0, MAX_NAME_LENGTH - 5),
  ];
  for (let number = 2; names.includes(project.name); number++) project.name = `${stem} ${number}`;
  return (await show(project)) && saver.save().then(() => !saver.isUnsaved);
}

/** @param {File} file */
async function openFile(file) {
  await add(await projectOfFile(file));
}

/** @param {string} kind */
function start(kind, code = KINDS[kind].code) {
  return add({ ...starterProject(kind), code });
}

/** @param {string} id @param {string} name */
async function rename(id, name) {
  if (id === saver.project.id) {
    saver.project.name = name;
    showProject();
    return saver.save();
  }
  const { project, text } = await loadProject(id);
  if (project) await storeProject({ ...project, name }, text);
  saver.announce(id);
}

/** @param {string} id */
async function remove(id) {
  await saver.settle();
  await deleteUnused(id);
  saver.announce(id);
  if (id === saver.project.id) await openLatest();
}

async function openLatest() {
  const [latest] = await stored();
  if (!(latest && (await open(latest.id)))) await openLesson(1);
}

/** Opens what follows the # of the page's address. Code from a link is only shown. @param {string} hash */
async function follow(hash) {
  if (hash.startsWith(LINK_START)) {
    const project = await projectIn(hash);
    const wanted = project.name;
    if (!(await add(project))) return;
    const earlier = project.name === wanted ? "" : ` Your earlier “${wanted}” is under Projects.`;
    toast(`This link is now your own project, “${project.name}”.${earlier}`);
    return;
  }
  const number = Number(hash.slice(LESSON_START.length));
  if (!hash.startsWith(LESSON_START))
    throw new Refusal("This link is cut short, or is not one of the Studio's.");
  if (!LESSONS[number - 1])
    throw new Refusal(`This link names no lesson. They go from 1 to ${LESSONS.length}.`);
  await openLesson(number);
}

async function copyLink() {
  const { project } = saver;
  const isBareLesson = project.lesson && project.code === LESSONS[project.lesson - 1].code;
  const link = isBareLesson
    ? `${new URL(".", location.href)}${LESSON_START}${project.lesson}`
    : await linkTo(project);
  try {
    await navigator.clipboard.writeText(link);
    toast(
      isBareLesson
        ? "Copied a link to this lesson."
        : "Copied. Whoever opens the link gets their own copy of this project.",
    );
  } catch {
    prompt("This page may not use the clipboard. Copy the link from here:", link);
  }
}

function listen() {
  button("open-projects").onclick = () =>
    showProjects(() => saver.project.id, { open, openLesson, start, rename, remove, openFile });
  button("copy-link").onclick = () => attempt(copyLink);
  button("download").onclick = () => download(saver.project);
  addEventListener(
    "hashchange",
    () => location.hash && attempt(() => follow(location.hash)).then(showProject),
  );
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "s") toast("There is no need to save. Your code is stored as you type.");
    else if (!event.repeat) runner.run();
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", onDrop, { capture: true });
}

/** @param {DragEvent} event */
function onDrop(event) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length) return;
  event.preventDefault();
  event.stopPropagation();
  if (isProjectFile(files[0].name)) return attempt(() => openFile(files[0]));
  if (saver.project.kind !== OWN_GAME) return toast("Only a game has pictures and sounds.");
  showTab("files");
  addFiles(saver.project, files, onAssetsChanged);
}

const [hash, lastId] = [location.hash, history.state?.id];
const loading = runner.load();
const lastLesson = LESSONS.findIndex((_, place) => lessonId(place + 1) === lastId) + 1;
if (lastLesson) await openLesson(lastLesson);
else if (!(lastId && (await open(lastId)))) await openLatest();
if (hash) await attempt(() => follow(hash));
listen();
await loading;
Object.assign(globalThis, { studio: { runner, saver } }); // For the console, and for tests.
// Only a secure address may work offline. On any other there is no `serviceWorker`.
navigator.serviceWorker?.register("offline.js").catch(() => {});
