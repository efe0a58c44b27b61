// What changes each frame. FrameUniforms and ShadowMaps write it, in this order. Positions and
// matrices are outside the structs, which some GPUs hold in 16 bits.

struct LightSource {
  vec3 direction;  // from its centre toward it
  float radius;
  vec3 color;
  float range;
  float coneOuter;
  float coneInner;
};

struct ShadowMap {
  float layer;
  float level;
  float texel;  // a texel's width in the world, at level 0 and a clip-space w of 1
  float isCube;
  float radius;  // of the light, less what its jitter covers
  float sunScale;  // for a directional light: one unit of the world, in the map
};

layout(std140) uniform Frame {
  vec3 uEye;
  float uTime;
  vec3 uRight;  // from the middle of the picture to its edge, at unit distance
  float uPixelAngle;
  vec3 uUp;
  float uFloorHeight;
  vec3 uBack;
  float uIsStill;  // 1 for a sample of a still
  vec3 uToSun;  // the first directional light
  float uSunRadius;
  vec3 uSunColor;
  float uDraft;  // 1 for a moving frame on screen, falling to 0 as it is refined
  vec3 uModelCenter;
  float uOutOfPose;  // 0 in the file's own pose, rising to 1 with the least movement
  vec3 uTileX;  // of a tile in the whole picture: its middle and half its size, -1 to 1, and where its noise starts
  vec3 uTileY;
  vec3 uLightPositions[8];
  LightSource uLights[8];
};

layout(std140) uniform Shadows {
  ShadowMap uShadowMaps[9];  // by light, then the view from below
  mat4 uShadowFaces[54];  // from the world to texture space: six to a light, though only a cube has more than one
};

// Through a point of the picture, from -1 to 1.
vec3 viewDirection(vec2 screen) {
  return normalize(screen.x * uRight + screen.y * uUp - uBack);
}

// In the world, square to the view.
float pixelWidth(vec3 point) {
  return distance(uEye, point) * uPixelAngle;
}
