// Minifies the modules named on the command line, in place. Gzipped, the viewer's script is 1 KB
// smaller after swc and Oxc than after swc alone, and 3 KB smaller than after Oxc alone.
import { readFileSync, writeFileSync } from "node:fs";
import swc from "@swc/wasm";
import { minifySync } from "oxc-minify";
import { minify } from "terser";

// Hoisting puts TeaVM's constructors, which are much alike, side by side for gzip. What is turned
// off saves a few bytes of text, but costs more once it is gzipped.
const compress = {
  passes: 3,
  hoist_funs: true,
  loops: false,
  conditionals: false,
  collapse_vars: false,
};

const terserCompress = {
  passes: 2,
  hoist_funs: true,
  loops: false,
  lhs_constants: false,
  reduce_funcs: false,
  keep_fargs: false,
  pure_getters: true,
};

// Names of few letters repeat more, which suits gzip.
const LETTERS = "etnriaoslcudfpmh";
const nthName = (n) =>
  (n < LETTERS.length ? "" : nthName(Math.floor(n / LETTERS.length) - 1)) +
  LETTERS[n % LETTERS.length];

// Names TeaVM's fields in the order in which they are declared, which saves 1 KB more. They have
// two letters. Terser keeps the browser's own such names, and these are kept as the script quotes them.
async function withFieldsRenamed(code) {
  const reserved = Array.from(code.matchAll(/["`]([\w$]{1,2})["`]/g), (quoted) => quoted[1]);
  const properties = { regex: /^[\w$]{2}$/, reserved, nth_identifier: { get: nthName } };
  const mangle = { properties };
  return (await minify(code, { module: true, ecma: 2022, compress: terserCompress, mangle })).code;
}

// TeaVM's runtime asks for a decoder of stack traces, which no script here has, and for what every
// browser with WebGL2 has. With the answers written in, the minifiers drop what never runs.
const withKnownAnswers = (code) =>
  code
    .replace(/typeof [\w$]+==="function"&&err\.stack/, "false")
    .replace(/typeof Reflect===['"]object['"]/, "true")
    .replace("Math.imul||", "true?Math.imul:");

for (const file of process.argv.slice(2)) {
  const source = withKnownAnswers(readFileSync(file, "utf8"));
  const first = swc.minifySync(source, { module: true, ecma: 2022, compress });
  const second = file === "halflight.js" ? await withFieldsRenamed(first.code) : first.code;
  const { code, errors } = minifySync(file, second, {
    module: true,
    compress: { target: "es2022", sequences: false },
  });
  if (errors.length) throw new Error(`${file}: ${errors[0].message}`);
  // Oxc drops this comment of resolver.js, without which Vite warns those who bundle the package.
  writeFileSync(file, code.replace(/=>import\(/, "$&/* @vite-ignore */"));
}
