// Minifies the modules named on the command line, in place. Gzipped, the viewer's script is 1 KB
// smaller after both minifiers than after swc alone, and 3 KB smaller than after Oxc alone.
import { readFileSync, writeFileSync } from "node:fs";
import swc from "@swc/wasm";
import { minifySync } from "oxc-minify";

// Hoisting puts TeaVM's constructors, which are much alike, side by side for gzip. What is turned
// off saves a few bytes of text, but costs more once it is gzipped.
const compress = { passes: 3, hoist_funs: true, loops: false, conditionals: false };

for (const file of process.argv.slice(2)) {
  const first = swc.minifySync(readFileSync(file, "utf8"), { module: true, ecma: 2022, compress });
  const { code, errors } = minifySync(file, first.code, {
    module: true,
    compress: { target: "es2022", sequences: false },
  });
  if (errors.length) throw new Error(`${file}: ${errors[0].message}`);
  // Oxc drops this comment of resolver.js, without which Vite warns those who bundle the package.
  writeFileSync(file, code.replace(/=>import\(/, "$&/* @vite-ignore */"));
}
