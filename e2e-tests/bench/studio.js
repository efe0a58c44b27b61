// How long things take through the studio: an edit until it is drawn, an export until its file.
import { glbFile } from "./large-models.js";
import { table } from "./report.js";
import { CHARACTER, release } from "./scenes.js";
import { finished, pause, timed } from "./stopwatch.js";

export async function throughStudio(isQuick) {
  const [size, pictureSide, videoSide, triangles] = isQuick
    ? [[900, 400], 1024, 360, 1e4]
    : [[1920, 1080], 4096, 1080, 5e5];
  const studio = await openStudio(size);
  const { find, view } = studio;
  view.paused = isQuick;
  find("#export-picture-side").value = pictureSide;
  find("#export-video-side").value = videoSide;
  find("#export-video-seconds").value = 1;
  const title = `a picture of ${pictureSide} pixels, a turntable of 30 frames of ${videoSide}`;
  await measureExports(studio, `Exports of the built-in head: ${title}`);
  const rows = [];
  const edit = async (name, job) => {
    const { time, stall } = await timed(() =>
      studio.settle(job()).then(() => finished(view.canvas)),
    );
    // The autosave follows, and its stall counts too.
    const after = await timed(() => pause(1000));
    rows.push([name, time.toFixed(0), Math.max(stall, after.stall).toFixed(0)]);
  };
  await edit("A slider, built-in head", studio.slide);
  for (const preset of ["alien", "foliage", "lantern", "earth", "skin"]) {
    await edit(`The scene of ${preset}`, () => studio.openScene(preset));
  }
  const file = glbFile(triangles);
  await edit(`Open and bake ${triangles} triangles`, () => studio.open(file));
  await edit(`A slider, ${triangles} triangles`, studio.slide);
  await measureExports(studio, `Exports of ${triangles} triangles`);
  const character = new File([await (await fetch(CHARACTER)).blob()], CHARACTER);
  await edit("Open and bake a character", () => studio.open(character));
  await edit("A slider, character", studio.slide);
  await measureExports(studio, "Exports of a character");
  await table("Through the studio, ms", ["", "Time", "Longest stall"], rows);
  studio.close();
}

async function measureExports({ find, items, download }, title) {
  // Only a generated world has maps to export.
  const offered = items.filter((item) => item.ariaLabel !== "Maps");
  const ways = offered.map((item) => [item.ariaLabel, () => download(find("#export"), item)]);
  ways.push(["Project", () => download(find("#save"), find("#save-project"))]);
  ways.push([
    "Link",
    () => {
      find("#share").click();
      find("#share-dialog").close();
      return `data:,${encodeURIComponent(find("#link").value)}`;
    },
  ]);
  const rows = [];
  for (const [name, start] of ways) {
    let url;
    const { time, stall } = await timed(async () => {
      url = await start();
    });
    const { size } = await (await fetch(url)).blob();
    rows.push([name, ...[time, stall, size / 1000].map((figure) => figure.toFixed(0))]);
  }
  await table(title, ["", "Time, ms", "Longest stall, ms", "KB"], rows);
}

/** In a frame, which shares this page's thread, and so its stalls. */
async function openStudio([width, height]) {
  const src = "site/index.html?preset=skin";
  const frame = Object.assign(document.createElement("iframe"), { src, width, height });
  frame.style = "position: fixed; top: 0; left: 0; border: 0";
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  const page = frame.contentDocument;
  const find = (selector) => page.querySelector(selector);
  const view = find("half-light");
  const problem = new Promise((_, reject) => {
    const report = () => find("#problem .error") && reject(find("#problem").textContent);
    new MutationObserver(report).observe(find("#problem"), { childList: true });
  });
  const settle = (step) => Promise.race([problem, step.then(() => view.ready)]);
  const next = (type) => new Promise((resolve) => view.addEventListener(type, resolve));
  await settle(view.parts.length > 0 ? view.ready : next("load"));
  // For the autosave, which is not the first export's cost.
  await pause(1000);
  return {
    find,
    view,
    settle,
    items: [...page.querySelectorAll("#export-items [role=menuitem]")],
    open(file) {
      const transfer = new frame.contentWindow.DataTransfer();
      transfer.items.add(new frame.contentWindow.File([file], file.name));
      Object.assign(find("#picker"), { files: transfer.files }).dispatchEvent(new Event("change"));
      return next("load");
    },
    openScene(preset) {
      const loaded = next("load");
      find(`[data-preset=${preset}] > :last-child`).click();
      return loaded;
    },
    slide() {
      const changed = next("change");
      const slider = find(".controls > input[type=range]");
      slider.value = (slider.valueAsNumber + Number(slider.max)) / 2;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      return changed;
    },
    /** Clicks the buttons, and gives the URL of the file instead of saving it. */
    download(...buttons) {
      const url = new Promise((resolve) => {
        frame.contentWindow.HTMLAnchorElement.prototype.click = function () {
          resolve(this.href);
        };
      });
      for (const button of buttons) button.click();
      return Promise.race([problem, url]);
    },
    close() {
      release(view.canvas);
      frame.remove();
    },
  };
}
