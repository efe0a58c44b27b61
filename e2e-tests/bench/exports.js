// How long each way out of the studio takes, from the click to the file.
import { glbFile } from "./large-models.js";
import { table } from "./report.js";
import { release } from "./scenes.js";
import { pause, timed } from "./stopwatch.js";

export async function studioExports(isQuick) {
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
  await measure(studio, `Exports of the built-in head: ${title}`);
  await studio.open(glbFile(triangles));
  await measure(studio, `Exports of ${triangles} triangles`);
  studio.close();
}

async function measure({ find, items, download }, title) {
  const ways = items.map((item) => [item.ariaLabel, () => download(find("#export"), item)]);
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
  const settle = async (step) => {
    await Promise.race([problem, step.then(() => view.ready)]);
    // For the autosave, which is not the first export's cost.
    await pause(1000);
  };
  const loaded = () => new Promise((resolve) => view.addEventListener("load", resolve));
  await settle(view.parts.length > 0 ? view.ready : loaded());
  return {
    find,
    view,
    items: [...page.querySelectorAll("#export-items [role=menuitem]")],
    open(file) {
      const transfer = new frame.contentWindow.DataTransfer();
      transfer.items.add(new frame.contentWindow.File([file], file.name));
      Object.assign(find("#picker"), { files: transfer.files }).dispatchEvent(new Event("change"));
      return settle(loaded());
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
