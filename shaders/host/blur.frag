// One step of the bloom's pyramid, down or up.
#include "host/tent.glsl"

out vec4 oColor;

void main() {
  oColor = tentTaps() * vec4(0.25);
}
