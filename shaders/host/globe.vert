// mesh.vert for a planet. A GPU shades whole squares of four pixels, so triangles of a few pixels cost
// twice over. In a draft from afar, the built-in globe's vertices are therefore gathered on a coarser
// lattice, and the triangles between them collapse.
#include "host/frame.glsl"
#include "host/material.glsl"

// Spheres.globe has 96 cells of equal angle to a side of its cube.
const float GLOBE_CELL = 0.5 * PI / 96.0;

// How far cells that are merged this many to a side stray from the true ground, in radii: the sag
// of their diagonal, and the hills that they miss.
float strayOf(float merged) {
  return 0.25 * square(merged * GLOBE_CELL) + 0.04 * uParams.displacement * (merged - 1.0);
}

#define HAS_COARSER_VERTICES

void coarsen(inout vec3 position, inout vec3 normal) {
  // Between the distances to the nearest ground and to the outline.
  float height = max(distance(uEye, uModel[3].xyz) / uPart.radius - 1.0, 0.0);
  float allowed = 0.55 * uDraft * uPixelAngle * sqrt(height * sqrt(height * (height + 2.0)));
  float merged = strayOf(4.0) < allowed ? 4.0 : strayOf(3.0) < allowed ? 3.0 : strayOf(2.0) < allowed ? 2.0 : 1.0;
  if (merged > 1.0) {
    vec3 node = round(atan(position / largest(abs(position))) / GLOBE_CELL);
    normal = normalize(tan(floor(node / merged + 0.4) * (merged * GLOBE_CELL)));
    position = uPart.radius * normal;
  }
}

#include "host/mesh.vert"
