// The cover of the sky's cloud, for environment.frag to look up in a moving frame.
#include "host/frame.glsl"
#include "host/scene.glsl"
#include "lib/sky.glsl"

in vec2 vScreen;

out vec4 oColor;

void main() {
  oColor = vec4(highCloudCover(viewDirection(vScreen), uEnvironment));
}
