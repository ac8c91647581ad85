// Projects in the browser's storage. They are files in the arcade's data folder, so a backup has them.

import { transact } from "../storage.js";
import { isAssetName, MAX_NAME_LENGTH, newId, projectFrom } from "./project.js";

/** @import { Project } from "./project.js" */

export const UNREADABLE =
  "This browser cannot read your projects just now. They are not deleted. Try reloading the page.";
const PROJECT = "projects/project-";
const ASSET = "projects/asset-";

const projectPath = (/** @type {string} */ id) => `${PROJECT}${id}.json`;
const assetPath = (/** @type {string} */ id) => `${ASSET}${id}.bin`;
const under = (/** @type {string} */ start) => IDBKeyRange.bound(start, `${start}\uffff`);
const textOf = (/** @type {Uint8Array | undefined} */ bytes) => new TextDecoder().decode(bytes);

/** @param {Project} project */
function encode({ id: _, assets, ...rest }) {
  return JSON.stringify({ ...rest, assets: [...assets].map(([name, { id }]) => [name, id]) });
}

/** Returns a stored project, whose assets have no bytes yet. @param {string} id @param {string} text */
function decode(id, text) {
  try {
    const data = JSON.parse(text);
    const project = projectFrom(data, id);
    for (const [name, assetId] of data.assets) {
      if (isAssetName(name))
        project?.assets.set(name, { id: String(assetId), bytes: new Uint8Array() });
    }
    return project;
  } catch {
    return undefined; // A restored backup may hold anything.
  }
}

/** @param {IDBObjectStore} files @param {(projects: Project[]) => void} then */
function withAll(files, then) {
  const [paths, contents] = [files.getAllKeys(under(PROJECT)), files.getAll(under(PROJECT))];
  contents.onsuccess = () => {
    const ids = paths.result.map((path) => String(path).slice(PROJECT.length, -".json".length));
    then(ids.flatMap((id, place) => decode(id, textOf(contents.result[place])) ?? []));
  };
}

/** Lists the projects, the latest first, without their assets' bytes. */
export async function listProjects() {
  /** @type {Project[]} */
  let found = [];
  await transact((files) =>
    withAll(files, (projects) => {
      found = projects;
    }),
  );
  return found.sort((a, b) => b.changed - a.changed);
}

/** Returns a whole project, and the text by which a later change to it can be noticed. @param {string} id */
export async function loadProject(id) {
  /** @type {{project?: Project, text: string}} */
  const found = { text: "" };
  await transact((files) => {
    const request = files.get(projectPath(id));
    request.onsuccess = () => {
      found.text = textOf(request.result);
      found.project = decode(id, found.text);
      for (const asset of found.project?.assets.values() ?? []) {
        const bytes = files.get(assetPath(asset.id));
        bytes.onsuccess = () => Object.assign(asset, { bytes: bytes.result ?? asset.bytes });
      }
    };
  });
  return found;
}

/**
 * Stores a project. If another tab has changed it since `known`, both are kept: this one becomes a copy.
 * @param {Project} project @param {string} known
 */
export async function storeProject(project, known) {
  let stored = { id: project.id, name: project.name, text: "" };
  await transact((files) => {
    const request = files.get(projectPath(project.id));
    request.onsuccess = () => {
      const next = { ...project, changed: Date.now() };
      if (![known, ""].includes(textOf(request.result))) {
        Object.assign(next, {
          id: newId(),
          name: `${next.name.slice(0, MAX_NAME_LENGTH - 7)} (copy)`,
        });
      }
      stored = { id: next.id, name: next.name, text: encode(next) };
      files.put(new TextEncoder().encode(stored.text), projectPath(next.id));
      for (const { id, bytes } of next.assets.values()) {
        const key = files.getKey(assetPath(id));
        key.onsuccess = () => key.result ?? files.put(bytes, assetPath(id));
      }
    };
  });
  return stored;
}

/** Deletes a project, if one is given, and each asset that no project has any more. */
export function deleteUnused(projectId = "") {
  return transact((files) => {
    files.delete(projectPath(projectId));
    const paths = files.getAllKeys(under(ASSET));
    withAll(files, (projects) => {
      const used = new Set(
        projects.flatMap(({ assets }) => [...assets.values()].map(({ id }) => assetPath(id))),
      );
      for (const path of paths.result) if (!used.has(String(path))) files.delete(path);
    });
  });
}
