// For the demo alone. Defines `vec3 sky_surroundings(vec3 direction, vec2 screen, float pixelAngle, bool isBackdrop)`.
export default /* glsl */ `
{{surroundings}}`;
