// Stores the open project as it changes, and takes up what other tabs do to it.

import { byId, toast } from "./dom.js";
import { loadProject, storeProject } from "./stored_projects.js";

/** @import { Project } from "./project.js" */

const RETRY_SECONDS = 5;
const NOT_STORED = "This browser cannot store your code just now. Download it, or copy its link.";

export class ProjectSaver {
  /** The project as it was when this tab last read or wrote it. */
  #known = "";
  #isDirty = false;
  #hasFailed = false;
  #hasAskedToPersist = false;
  /** @type {Promise<void> | undefined} */
  #saving;
  #otherTabs = new BroadcastChannel("tricade-studio");

  /** @param {Project} project @param {() => void} onChangedElsewhere */
  constructor(project, onChangedElsewhere) {
    this.project = project;
    this.onChangedElsewhere = onChangedElsewhere;
    this.#otherTabs.onmessage = ({ data }) => data === this.project.id && this.#catchUp();
    addEventListener("beforeunload", (event) => this.isUnsaved && event.preventDefault());
  }

  get isUnsaved() {
    return this.#isDirty || Boolean(this.#saving);
  }

  /** Waits for any saving, and returns whether all is stored. */
  async settle() {
    await this.#saving;
    return !this.isUnsaved;
  }

  /** @param {Project} project @param {string} known */
  take(project, known) {
    [this.project, this.#known, this.#isDirty] = [project, known, false];
    byId("saved").textContent = known ? "Saved" : "";
  }

  /** Stores the project. Changes that are made meanwhile go in one more write, after this. */
  save() {
    this.#isDirty = true;
    if (!this.#hasFailed) byId("saved").textContent = "Saving…";
    this.#saving ??= this.#write().finally(() => {
      this.#saving = undefined;
    });
    return this.#saving;
  }

  async #write() {
    try {
      while (this.#isDirty) {
        this.#isDirty = false;
        const { id, name, text } = await storeProject(this.project, this.#known);
        this.#known = text;
        if (id !== this.project.id) {
          Object.assign(this.project, { id, name });
          this.onChangedElsewhere();
          toast(`Another tab changed this project too. Both are kept: this one is now “${name}”.`);
        }
        this.announce(id);
      }
      this.#hasFailed = false;
      byId("saved").textContent = "Saved";
      if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
      this.#hasAskedToPersist = true;
    } catch {
      if (!this.#hasFailed) toast(NOT_STORED);
      this.#isDirty = this.#hasFailed = true;
      byId("saved").textContent = "Not saved";
      setTimeout(() => this.#isDirty && this.save(), 1000 * RETRY_SECONDS);
    }
  }

  /** Tells the other tabs of a change to a project. @param {string} id */
  announce(id) {
    this.#otherTabs.postMessage(id);
  }

  async #catchUp() {
    const [before, known] = [this.project, this.#known];
    const { project, text } = await loadProject(before.id);
    if (this.isUnsaved || this.project !== before) return;
    if (this.#known !== known) return void this.#catchUp(); // What was read may be out of date.
    if (project) {
      this.take(Object.assign(before, project), text);
      this.onChangedElsewhere();
    } else if (known) {
      this.take(before, "");
      toast("Another tab has deleted this project. To keep it, change something in it here.");
    }
  }
}
