// Writes version 7.4 of binary FBX. A record is [name, values, ...children].

/** A string, a 32-bit integer, a 64-bit one for a BigInt, or a deflated array. */
async function value(given) {
  if (typeof given === "string") return new Blob(["S", Uint32Array.of(given.length), given]);
  if (typeof given === "number") return new Blob(["I", Int32Array.of(given)]);
  if (typeof given === "bigint") return new Blob(["L", BigInt64Array.of(given)]);
  const stream = new Blob([given]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = await new Response(stream).arrayBuffer();
  const type = given instanceof Int32Array ? "i" : "d";
  return new Blob([type, Uint32Array.of(given.length, 1, packed.byteLength), packed]);
}

/** Each record holds the offset of its own end, so it must know where the list starts. */
async function list(records, start) {
  let written = new Blob();
  for (const [name, values, ...children] of records) {
    const head = new Blob(await Promise.all(values.map(value)));
    const headEnd = start + written.size + 13 + name.length + head.size;
    const inside = children.length ? await list(children, headEnd) : new Blob();
    const sizes = Uint32Array.of(headEnd + inside.size, values.length, head.size);
    written = new Blob([written, sizes, Uint8Array.of(name.length), name, head, inside]);
  }
  return new Blob([written, new Uint8Array(13)]);
}

export async function binaryFbx(name, records) {
  const header = new Blob(["Kaydara FBX Binary  \0\x1a\0", Uint32Array.of(7400)]);
  const footer = new Uint8Array(160);
  const file = new Blob([header, await list(records, header.size), footer]);
  // In one piece, as a file from disk would be.
  return new File([await file.arrayBuffer()], name);
}
