// For the demo alone: the Look's camera, lights and surroundings. Its lengths are in model units.
export const look = {{look}};

/** A model unit, which is half the model's diagonal, in metres. */
export const unit = {{unit}};

/** Defines `vec3 hl_surroundings(vec3 direction, vec2 screen, float pixelAngle, bool isBackdrop)`. */
export const surroundings = /* glsl */ `
{{surroundings}}`;
