// The one resolver of all that ships with the site; halflight.platform.Resolver is its Java face.
// The build puts it in every script, behind `STAMP` (a hash of the site) and the script's `NAME`.

// A package that keeps its files elsewhere lists them here, as URLs or as Blobs. A Blob's URL is
// made where it is used: on a page from a disk, a worker may not open one that the page made.
const placed = globalThis.halflightFiles ?? { [NAME]: import.meta.url };
const blobUrls = new Map();

// A worker cannot start from another origin, but one made here can import from there.
const STARTER = new Blob(
  [
    "onmessage=({data:[s,f]})=>{halflightFiles=f;s=import(s.size?URL.createObjectURL(s):s);" +
      "onmessage=e=>s.then(m=>m.work(e.data)).catch(reportError)}",
  ],
  { type: "text/javascript" },
);

const locate = (path) => placed[path] ?? new URL(`${path}?v=${STAMP}`, import.meta.url).href;

function toUrl(place) {
  if (place.size && !blobUrls.has(place)) blobUrls.set(place, URL.createObjectURL(place));
  return blobUrls.get(place) ?? place;
}

export const resolver = {
  url: (path) => toUrl(locate(path)),
  module: (path) => import(/* @vite-ignore */ resolver.url(path)),
  startWorker(path) {
    const worker = new Worker(toUrl(STARTER));
    worker.postMessage([locate(path), placed]);
    return worker;
  },
};
