// What changes each frame. FrameBlock and ShadowMaps write it, in this order.

struct Lamp {
  vec3 direction;  // from its centre toward it
  float radius;
  vec3 position;
  float range;
  vec3 color;
  float coneOuter;
  float coneInner;
};

// Where a lamp's shadows are kept.
struct ShadowMap {
  mat4 faces[6];  // from the world to texture space; only a lamp in among the casters has all six
  float layer;
  float texel;  // a texel's width in the world, at a clip-space w of 1
  float isCube;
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
  vec3 uToSun;  // the first directional light
  float uSunRadius;
  vec3 uSunColor;
  vec3 uTileX;  // of a tile in the whole picture: its middle and half its size, -1 to 1, and its first pixel
  vec3 uTileY;
  Lamp uLamps[8];
};

layout(std140) uniform Shadows {
  ShadowMap uShadows[8];
};

// In the world, square to the view.
float pixelWidth(vec3 point) {
  return distance(uEye, point) * uPixelAngle;
}
