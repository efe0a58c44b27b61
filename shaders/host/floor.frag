// An unseen floor that darkens the backdrop by the share of its light that the model takes away.
#include "host/lights.glsl"
#include "host/shadow.glsl"
#include "host/contact.glsl"
#include "host/scene.glsl"
#include "lib/environment.glsl"

in vec2 vScreen;

uniform mat4 uViewProjection;

out vec4 oColor;

void main() {
  vec3 direction = vScreen.x * uRight + vScreen.y * uUp - uBack;
  bool isSeen = direction.y < 0.0 && uEye.y > uFloorHeight;
  vec3 up = vec3(0.0, 1.0, 0.0);
  vec3 point = isSeen ? uEye + direction * ((uFloorHeight - uEye.y) / direction.y) : vec3(0.0);
  vec2 fromModel = point.xz - uModelCenter.xz;
  float nearness = isSeen ? 1.0 - ease(1.0, 4.0, length(fromModel)) : 0.0;
  float total = uDisplay.ambient * largest(environmentDiffuse(up, uToSun, uSunColor, uEnvironment));
  // The model hides the sky from the floor about as a ball would, and more where it touches.
  float contact = nearness > 0.5 ? contactShadow(point) : 0.0;
  float lost = total * mix(0.8 / pow(1.0 + 3.0 * dot(fromModel, fromModel), 1.5), 1.0, contact);
  for (int i = 0; i < LIGHT_COUNT; i++) {
    Light light = unshadowedLight(i, point);
    float share = largest(arriving(light)) * clamp01(light.L.y);
    total += share;
    if (castsShadow(i)) {
      lost += share * (1.0 - shadowAt(i, isLocal(i), share * nearness > 0.0, point, up, light.L, 0.01, 1.0));
    }
  }
  vec4 clip = uViewProjection * vec4(point, 1.0);
  gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
  oColor = vec4(0.0, 0.0, 0.0, uBackdrop.floor * nearness * lost / max(total, 1e-4));
}
