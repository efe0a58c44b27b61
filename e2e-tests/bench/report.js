// Results go to the page, and by POST to whatever serves it.

export async function say(line = "") {
  document.getElementById("report").append(`${line}\n`);
  await fetch("/log", { method: "POST", body: line });
}

export async function savePicture(name, canvas) {
  const body = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
  await fetch(`/file/${name}.jpg`, { method: "POST", body });
}

export function quantile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  const below = Math.floor(at);
  return sorted[below] + (at - below) * (sorted[Math.ceil(at)] - sorted[below]);
}

export const median = (samples) => quantile(samples, 0.5);

/** The median, and half the distance between the quartiles. */
export function summary(samples, digits = 0) {
  const spread = (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2;
  return `${median(samples).toFixed(digits)} ±${spread.toFixed(digits)}`;
}

export const ratio = (ours, theirs) => `${(ours / theirs).toFixed(2)}×`;

export async function table(title, heads, rows) {
  const lines = [heads, heads.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  await say(`\n${title}\n\n${lines.join("\n")}`);
}

/** Runs each viewer once a round, taking turns to go first. Gives each one's results. */
export async function interleaved(viewers, rounds, measure) {
  const results = viewers.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < viewers.length; turn++) {
      const i = (round + turn) % viewers.length;
      results[i].push(await measure(viewers[i]));
    }
  }
  return results;
}
