// The page's side of the random handling, in rough_test.go.

/** The actions that need no real mouse or keyboard. pick is from 0 to 1. */
function roughly(action, pick, value) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const oneOf = (selector, allowed = () => true) => {
    const list = [...scope.querySelectorAll(selector)].filter((control) => control.checkVisibility() && allowed(control));
    return list[Math.floor(pick * list.length)];
  };
  const enter = (control, text) => {
    if (!control) return;
    control.value = text;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const actions = {
    // Long lists would crowd out the other buttons.
    button: () =>
      oneOf("button:not(ol *, table *), summary, a[href^='#']", (b) => !/^(Download|Copy|Print)/.test(b.textContent))?.click(),
    listed: () => oneOf("ol button, table button")?.click(),
    view: () => oneOf("nav a")?.click(),
    play: () => oneOf(".primary")?.click(),
    menu() {
      const menu = oneOf("select");
      enter(menu, menu?.options[value % menu.length].value);
    },
    size() {
      for (const n of value) enter(scope.querySelector("[aria-label='Board size']"), n);
    },
    timeline() {
      const slider = scope.querySelector("[aria-label=Timeline]");
      enter(slider, Math.round(pick * slider?.max));
    },
    field: () => enter(oneOf("[type=text]"), value),
    output() {
      // A verdict is known only for the default options, which the other actions seldom leave.
      if (pick < 0.5) {
        for (const menu of all(".check select")) enter(menu, "none");
        enter(all(".check .given input")[0], "");
      }
      enter(oneOf("textarea"), value);
    },
    link: () => location.assign(`#${value}`),
    back: () => navigation.canGoBack && history.back(),
    forward: () => history.forward(),
    fillStorage() {
      for (let size = 1 << 22, i = 0; size >= 1; i++) {
        try {
          nqueens.storage.setItem(`filler ${i}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
    corruptStorage() {
      for (const [key, stored] of Object.entries(nqueens.storage)) {
        const at = Math.floor(pick * stored.length);
        if (key.startsWith("filler")) nqueens.storage.removeItem(key);
        else nqueens.storage.setItem(key, `${stored.slice(0, at)}1${stored.slice(at + 1)}`);
      }
    },
  };
  actions[action]();
}

/** A point on the board, if one can be clicked. down and across are from 0 to 1. */
function someSquare(down, across) {
  const { N } = claims();
  return all(".board > svg").length && !all("dialog[open]").length ? square((down * N) | 0, (across * N) | 0) : [];
}

/** Pastes outside the editor, which replaces its program. */
function pasteProgram(source) {
  if (!all("code-editor").length || all("dialog[open]").length) return false;
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", source);
  all(".report")[0].dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  return true;
}

/** Chooses files, by their names, as the class to grade. */
function handIn(files) {
  const chosen = new DataTransfer();
  for (const [name, source] of Object.entries(files)) chosen.items.add(new File([source], name));
  Object.assign(all("[aria-label=Submissions]")[0], { files: chosen.files }).dispatchEvent(new Event("change"));
}

// A file that the page saves is kept as window.saved, and not downloaded.
const { createObjectURL } = URL;
let latestBlob;
URL.createObjectURL = (blob) => {
  latestBlob = blob;
  return createObjectURL(blob);
};
HTMLAnchorElement.prototype.click = function () {
  if (this.download) window.saved = latestBlob;
  else HTMLElement.prototype.click.call(this);
};

/** How many frames the saved GIF has. */
async function framesSaved() {
  const decoder = new ImageDecoder({ type: "image/gif", data: await window.saved.arrayBuffer() });
  await decoder.tracks.ready;
  const { frameCount } = decoder.tracks.selectedTrack;
  decoder.close();
  return frameCount;
}

/** Waits until the page has drawn all that it has been told. */
async function settled() {
  await nextFrames(4);
}

/** Goes to a view by its tabs. */
async function returnTo(view) {
  named(view === "practice" ? "Practice" : "Your code").click();
  if (view !== "check") return;
  while (!named("Check my output")) await settled();
  named("Check my output").click();
}

/** Writes to the address are rationed, so after this much hurry it lags by a moment. */
function addressIsCurrent() {
  const tab = all("nav a[aria-current]")[0];
  tab.dispatchEvent(new Event("contextmenu")); // This gives the link its whole address.
  return all(".check").length ? location.hash.startsWith("#view=check") : location.hash === tab.hash;
}

/** What the learner has made in the view on show. It is nothing while the app is about to change it, or there are no tabs to leave by. */
function work() {
  const isBusy = named("Stop thinking") || named("Cancel") || text(".puzzles").includes("Making");
  if (isBusy || all(".app[data-present]").length) return "";
  if (all(".practice").length) return `${text(".size strong")} ${queens()} ${text(".score")}`;
  return all(".check textarea, code-editor")[0]?.value ?? "";
}

function isBlankBoard() {
  return all(".practice").length > 0 && !location.hash.includes("queens=") && !/[1-9]/.test(text(".score"));
}

/** All that the page claims, read in one go. */
function claims() {
  const number = (pattern, words) => Number(pattern.exec(words)?.[1].replaceAll(",", "") ?? -1);
  const caption = text(".caption");
  const betweenSteps = named("Line by line")?.ariaChecked === "true";
  const right = all("main > .walk").length && !all(".fix").length && !betweenSteps && !caption.startsWith("This is one solution");
  const solved = all(".lane[data-finished]").map((lane) => [lane.dataset.strategy, lane.querySelector("strong").textContent]);
  const judgedAsWritten =
    all("[aria-label='It is judged as giving']")[0]?.value === "count" && !all(".report[data-stale]").length;
  const marked = named("Task")?.value === "count" ? all(".marks tr:has(.outcome)") : [];
  const hasOptions = all(".check select").some((menu) => menu.value !== "none") || all(".check .given input")[0]?.value;
  return {
    State: document.documentElement.dataset.state,
    N: number(/n = (\d+)/, text(".size strong")),
    Queens: queens(),
    Step: number(/Step ([\d,]+)/, right ? text(".counter") : text(".practice .heading")),
    Calls: all(".walk li.frame").length,
    Solved: Object.fromEntries(solved.map(([strategy, placements]) => [strategy, placements.replaceAll(",", "")])),
    Program: all("code-editor")[0]?.value?.split("\n")[0] ?? "",
    Outcome: (judgedAsWritten && all(".report")[0].dataset.outcome) || "",
    Marks: Object.fromEntries(marked.map((row) => [row.cells[0].textContent, row.querySelector(".outcome").dataset.outcome])),
    Solution: number(/^Solution ([\d,]+) of/, caption),
    Count: text(".count dd").split("|")[0].replaceAll(",", ""),
    Ways: /dead end:|^Clash/.test(caption) ? 0 : number(/completed, in ([\d,]+) way/, caption),
    Output: hasOptions ? "" : (all(".check textarea")[0]?.value ?? ""),
    Headline: text(".verdict:not([data-busy]) .headline h2"),
  };
}

// A script's click may not take the full screen, and the browser would complain.
Object.defineProperty(document, "fullscreenEnabled", { value: false });

Object.assign(window, { roughly, someSquare, pasteProgram, handIn, framesSaved, settled, returnTo });
Object.assign(window, { addressIsCurrent, work, isBlankBoard, claims });
