// Runs the measures named in ?only=, or all. ?quick is for trying the benchmark itself.
import { errors } from "./errors.js";
import { features } from "./features.js";
import { firstPicture } from "./first-picture.js";
import { frames } from "./frames.js";
import { loads } from "./loads.js";
import { say } from "./report.js";
import { scattering } from "./scattering.js";
import { worlds } from "./worlds.js";

const measures = { frames, errors, loads, first: firstPicture, features, scattering, worlds };
const query = new URLSearchParams(location.search);
try {
  const gl = document.createElement("canvas").getContext("webgl2");
  await say(gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL));
  await say(navigator.userAgent);
  for (const name of query.get("only")?.split(",") ?? Object.keys(measures)) {
    await measures[name](query.has("quick"));
  }
} catch (error) {
  await say(`Failed: ${error.stack ?? error.message ?? error}`);
}
await fetch("/done", { method: "POST" });
