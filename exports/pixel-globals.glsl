// What a Fragment must not hold, since some phones keep a struct's members in 16 bits. Assign these
// before passBegin.
// In model space: from passPosition.
vec3 pixelPosition = vec3(0.0, 0.0, 0.0);
// How the world position changes to the next pixel, in model units.
vec3 pixelWorldDx = vec3(0.0, 0.0, 0.0);
vec3 pixelWorldDy = vec3(0.0, 0.0, 0.0);
// Along the world's axes, in model units.
vec3 pixelToEye = vec3(0.0, 0.0, 0.0);
float pixelTime = 0.0;
// From firstUvs.
vec2 pixelUv = vec2(0.0, 0.0);
vec2 pixelUvDx = vec2(0.0, 0.0);
vec2 pixelUvDy = vec2(0.0, 0.0);
// From moreUvs; only read with HAS_MORE_UVS.
vec4 pixelMoreUvs = vec4(0.0, 0.0, 0.0, 0.0);
vec4 pixelMoreUvsDx = vec4(0.0, 0.0, 0.0, 0.0);
vec4 pixelMoreUvsDy = vec4(0.0, 0.0, 0.0, 0.0);

vec3 positionOf(Fragment f) { return pixelPosition; }
vec3 worldDxOf(Fragment f) { return pixelWorldDx; }
vec3 worldDyOf(Fragment f) { return pixelWorldDy; }
vec3 toEyeOf(Fragment f) { return pixelToEye; }
float timeOf(Fragment f) { return pixelTime; }
vec2 firstUvOf(Fragment f) { return pixelUv; }
vec2 firstUvDxOf(Fragment f) { return pixelUvDx; }
vec2 firstUvDyOf(Fragment f) { return pixelUvDy; }
vec4 moreUvsOf(Fragment f) { return pixelMoreUvs; }
vec4 moreUvsDxOf(Fragment f) { return pixelMoreUvsDx; }
vec4 moreUvsDyOf(Fragment f) { return pixelMoreUvsDy; }
