// Wipes the last frame's colour from the samples that this frame's solids have not covered.

out vec4 oColor;

void main() {
  oColor = vec4(0.0);
}
