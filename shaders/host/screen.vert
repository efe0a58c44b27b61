// One triangle that covers what is drawn, at the far plane.
#include "host/frame.glsl"

out vec2 vScreen;  // -1 to 1 over the whole picture

void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
  vScreen = vec2(uTileX.x, uTileY.x) + vec2(uTileX.y, uTileY.y) * gl_Position.xy;
}
