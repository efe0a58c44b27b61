// A bumpy ring, in each format as an exporter would write it.
import { binaryFbx } from "./binary-fbx.js";

function ring(triangles) {
  const side = Math.round(Math.sqrt(triangles / 2));
  const [positions, normals, uvs, indices] = [[], [], [], []];
  for (let row = 0; row <= side; row++) {
    for (let column = 0; column <= side; column++) {
      const [u, v] = [column, row].map((step) => (2 * Math.PI * step) / side);
      const normal = [Math.cos(u) * Math.cos(v), Math.sin(u) * Math.cos(v), Math.sin(v)];
      const tube = 0.4 + 0.02 * Math.sin(23 * u) * Math.sin(11 * v);
      positions.push(...[Math.cos(u), Math.sin(u), 0].map((x, i) => x + tube * normal[i]));
      normals.push(...normal);
      uvs.push(column / side, row / side);
      const at = row * (side + 1) + column;
      if (row < side && column < side) {
        indices.push(at, at + 1, at + side + 2, at, at + side + 2, at + side + 1);
      }
    }
  }
  return { positions, normals, uvs, indices };
}

/** A line of text for each run of `width` values. */
function lines(values, width, line) {
  const all = [];
  for (let i = 0; i < values.length; i += width) all.push(`${line(values.slice(i, i + width))}\n`);
  return all.join("");
}

const decimals = (values, digits = 6) => values.map((x) => x.toFixed(digits)).join(" ");

/** The values of each triangle's corners in turn. */
const byCorner = (values, indices) => indices.flatMap((i) => values.slice(3 * i, 3 * i + 3));

export function objFile(triangles) {
  const { positions, normals, uvs, indices } = ring(triangles);
  const text = [
    lines(positions, 3, (xyz) => `v ${decimals(xyz)}`),
    lines(uvs, 2, (uv) => `vt ${decimals(uv)}`),
    lines(normals, 3, (xyz) => `vn ${decimals(xyz, 4)}`),
    lines(indices, 3, (face) => `f ${face.map((i) => `${i + 1}/${i + 1}/${i + 1}`).join(" ")}`),
  ];
  return new File(text, "ring.obj");
}

/** With positions alone, as a sculpting program writes it. */
export function quadsObjFile(triangles) {
  const { positions, indices } = ring(triangles);
  const text = [
    lines(positions, 3, (xyz) => `v ${decimals(xyz)}`),
    lines(indices, 6, ([a, b, c, , , d]) => `f ${a + 1} ${b + 1} ${c + 1} ${d + 1}`),
  ];
  return new File(text, "quads.obj");
}

/** With positions alone, as a scanner writes it. */
export function plyFile(triangles, isText) {
  const { positions, indices } = ring(triangles);
  const header = `ply
format ${isText ? "ascii" : "binary_little_endian"} 1.0
element vertex ${positions.length / 3}
property float x
property float y
property float z
element face ${indices.length / 3}
property list uchar int vertex_indices
end_header
`;
  if (isText) {
    const faces = lines(indices, 3, (face) => `3 ${face.join(" ")}`);
    return new File([header, lines(positions, 3, decimals), faces], "text.ply");
  }
  const faces = new DataView(new ArrayBuffer((13 * indices.length) / 3));
  indices.forEach((index, i) => {
    const start = 13 * Math.floor(i / 3);
    faces.setUint8(start, 3);
    faces.setInt32(start + 1 + 4 * (i % 3), index, true);
  });
  return new File([header, new Float32Array(positions), faces], "binary.ply");
}

export function stlFile(triangles, isText) {
  const { positions, normals, indices } = ring(triangles);
  const corners = byCorner(positions, indices);
  const facets = [];
  for (let i = 0; i < indices.length; i += 3) {
    facets.push(...byCorner(normals, [indices[i]]), ...corners.slice(3 * i, 3 * i + 9));
  }
  if (isText) {
    const facet = (values) =>
      `facet normal ${decimals(values.slice(0, 3))}\nouter loop\n` +
      `${lines(values.slice(3), 3, (xyz) => `vertex ${decimals(xyz)}`)}endloop\nendfacet`;
    return new File(["solid ring\n", lines(facets, 12, facet), "endsolid ring\n"], "text.stl");
  }
  const count = indices.length / 3;
  const body = new DataView(new ArrayBuffer(50 * count));
  facets.forEach((value, i) => {
    body.setFloat32(4 * i + 2 * Math.floor(i / 12), value, true);
  });
  return new File([new Uint8Array(80), Uint32Array.of(count), body], "binary.stl");
}

/** Binary and deflated, with a normal for each corner and indexed UVs, as Maya writes it. */
export function fbxFile(triangles) {
  const { positions, normals, uvs, indices } = ring(triangles);
  const layer = (name, reference, ...arrays) => [
    `LayerElement${name}`,
    [0],
    ["MappingInformationType", ["ByPolygonVertex"]],
    ["ReferenceInformationType", [reference]],
    ...arrays,
  ];
  const geometry = [
    "Geometry",
    [1n, "ring\0\x01Geometry", "Mesh"],
    ["Vertices", [new Float64Array(positions)]],
    ["PolygonVertexIndex", [Int32Array.from(indices, (index, i) => (i % 3 < 2 ? index : ~index))]],
    layer("Normal", "Direct", ["Normals", [new Float64Array(byCorner(normals, indices))]]),
    layer(
      "UV",
      "IndexToDirect",
      ["UV", [new Float64Array(uvs)]],
      ["UVIndex", [new Int32Array(indices)]],
    ),
  ];
  return binaryFbx("ring.fbx", [
    ["Objects", [], geometry, ["Model", [2n, "ring\0\x01Model", "Mesh"], ["Version", [232]]]],
    ["Connections", [], ["C", ["OO", 2n, 0n]], ["C", ["OO", 1n, 2n]]],
  ]);
}

export function glbFile(triangles) {
  const { positions, normals, uvs, indices } = ring(triangles);
  const arrays = [positions, normals, uvs].map((values) => new Float32Array(values));
  arrays.push(new Uint32Array(indices));
  let byteLength = 0;
  const bufferViews = arrays.map((array) => {
    byteLength += array.byteLength;
    return { buffer: 0, byteOffset: byteLength - array.byteLength, byteLength: array.byteLength };
  });
  const accessors = ["VEC3", "VEC3", "VEC2", "SCALAR"].map((type, i) => {
    const count = i < 3 ? uvs.length / 2 : indices.length;
    return { bufferView: i, type, count, componentType: i < 3 ? 5126 : 5125 };
  });
  Object.assign(accessors[0], { min: [-1.42, -1.42, -0.42], max: [1.42, 1.42, 0.42] });
  const primitives = [{ attributes: { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2 }, indices: 3 }];
  const tree = {
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives }],
  };
  const data = { accessors, bufferViews, buffers: [{ byteLength }] };
  const text = JSON.stringify({ asset: { version: "2.0" }, ...tree, ...data });
  const json = text.padEnd(4 * Math.ceil(text.length / 4));
  const head = Uint32Array.of(2, 28 + json.length + byteLength, json.length);
  const chunks = ["glTF", head, "JSON", json, Uint32Array.of(byteLength), "BIN\0", ...arrays];
  return new File(chunks, "ring.glb");
}
