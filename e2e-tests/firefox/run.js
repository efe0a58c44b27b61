// What InFirefox has the browser do. Every result is downloaded; the last is a list of problems.

const SIDE = 256;
const problems = [];

function save(blob, download) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download }).click();
}

async function until(isDone) {
  while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 100));
}

async function drawPresets(view) {
  for (const name of new URLSearchParams(location.search).getAll("preset")) {
    view.preset = name;
    await view.ready;
    save(await view.toBlob({ width: SIDE, height: SIDE }), `preset-${name}.png`);
  }
}

async function useStudio(frame) {
  frame.src = "../../target/dist/index.html?preset=skin";
  await until(() => frame.contentDocument.querySelector("[role=menuitem]"));
  frame.contentWindow.onerror = (message) => problems.push(message);
  const find = (selector) => frame.contentDocument.querySelector(selector);
  const view = find("half-light");
  await view.ready;
  for (const file of ["meshopt.glb", "etc1s.glb", "draco.glb"]) {
    problems.push(...(await view.loadModel(`/src/test/resources/models/${file}`)).warnings);
  }
  await view.ready;
  save(new Blob([JSON.stringify(view.look)]), "shown.json");
  find("#export-picture-side").value = 2048;
  find("#export-video-side").value = 360;
  find("#export-video-seconds").value = 1;
  for (const item of ["Picture", "Model", "Turntable", "Embed", "three.js"]) {
    find("#export").click();
    find(`[role=menuitem][aria-label="${item}"]`).click();
    await until(() => !find(".activity"));
  }
  if (find("#problem").textContent) problems.push(find("#problem").textContent);
}

// Two models of one name, each tuned; then a new page, and the older one from Earlier work.
async function saveAndReopen(frame) {
  const find = (selector) => frame.contentDocument.querySelector(selector);
  const isFree = () =>
    frame.contentWindow.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const shown = async (part) => {
    await until(() => find("half-light")?.parts?.includes(part));
    await find("half-light").ready;
    return { part, melanin: find("half-light").look.skin.melanin };
  };
  for (const [part, melanin] of Object.entries({ First: 0.3, Second: 0.6 })) {
    const { DataTransfer, File } = frame.contentWindow;
    const transfer = new DataTransfer();
    transfer.items.add(new File([`usemtl ${part}\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3`], "a.obj"));
    find("#picker").files = transfer.files;
    find("#picker").dispatchEvent(new Event("change"));
    await shown(part);
    find("half-light").set("skin.melanin", melanin);
  }
  await until(isFree);
  await new Promise((onload) => {
    frame.onload = onload;
    frame.contentWindow.location.reload();
  });
  const reloaded = await shown("Second");
  find("[role=tab]:last-child").click();
  find(".entries li:nth-child(2) button").click();
  const earlier = await shown("First");
  await until(() => find(".entries li:nth-child(2) img"));
  if (find("#problem").textContent) problems.push(find("#problem").textContent);
  save(new Blob([JSON.stringify([reloaded, earlier])]), "reopened.json");
}

try {
  await drawPresets(document.querySelector("half-light"));
  await useStudio(document.querySelector("iframe"));
  await saveAndReopen(document.querySelector("iframe"));
} catch (error) {
  problems.push(`${error}\n${error.stack}`);
}
save(new Blob([JSON.stringify(problems)]), "problems.json");
