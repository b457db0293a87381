// Loads the script of "Run my code" when that view first asks for it.

/** @type {Promise<unknown> | undefined} */
let editorLoaded;

/** A script that was cut short loads too, but defines nothing. */
async function runEditorScript() {
  const src = release.onUse.editor["code.js"].path;
  await new Promise((onload) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror: onload }));
  });
  if (!("code" in window.nqueens)) throw new Error("download");
}

/** The browser's cache may hold a download that was cut short. */
async function runEditorScriptAnew() {
  const response = await fetch(release.onUse.editor["code.js"].path, { cache: "reload" });
  await response.blob();
  await runEditorScript();
}

/** A download that failed is tried again by the next call. */
function loadEditor() {
  editorLoaded ??= runEditorScript()
    .catch(runEditorScriptAnew)
    .catch((cause) => {
      editorLoaded = undefined;
      throw new Error("download", { cause });
    });
  return editorLoaded;
}

// A site that was built without the npm packages runs no language, and `nqueens site` may leave out any.
const runs = document.documentElement.dataset.runs;
if (runs)
  Object.assign(window.nqueens, { loadEditor, onUse: release.onUse, recorders: release.recorders, runs: runs.split(" ") });
