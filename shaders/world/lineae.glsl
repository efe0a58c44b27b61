// The long fractures that tides open in a shell of ice.
#include "world/fractal.glsl"

const int FRACTURE_FAMILIES = 22;

struct Lineae {
  float band;    // the share of the texel that is new ice, which has welled up in one
  float halo;    // how much they have stained the ice round them
  float lead;    // 1 along the very middle of one that is open, and blurred over a few texels
  float grooves; // -1 to 1, along and beside them
  float height;
};

// A triangle wave from -1 to 1: ice breaks in straight runs, with a kink between each two.
float zigzag(float x) {
  return 4.0 * abs(fract(x) - 0.5) - 1.0;
}

// Each family follows circles about its own axis, one fracture to a lane, and keeps to its own part
// of the world. The youngest come first, and hide and offset what they cross.
// `noise` frays their edges, and they taper away as `strain` falls from 1 to 0.
Lineae lineae(vec3 p, float noise, float strain) {
  Lineae sum = Lineae(0.0, 0.0, 0.0, 0.0, 0.0);
  float spacing = 0.8;
  float unmarked = 1.0;
  for (int i = 0; i < FRACTURE_FAMILIES; i++) {
    vec3 axis = unit(traits(400 + i) - 0.5);
    float latitude = dot(p, axis);
    float across = latitude / spacing + 0.37 * float(i);
    uint key = cellKey(vec3(floor(across), 0.0, 0.0), 430 + i);
    vec3 chance = random3(key);
    float along = dot(cross(p, axis), unit(random3(key + 1u) - 0.5)) / sqrt(spacing);
    float course = 0.2 * sin(1.3 * along + 6.0 * chance.y) + 0.03 * zigzag(1.7 * along + chance.z) + 0.009 * zigzag(5.3 * along);
    float side = fract(across) - 0.5 - course;
    float away = abs(side) * spacing;
    float alive = strain * ease(-0.35, 0.9, sin(2.2 * along + 2.0 * PI * chance.x)) * fade(0.55, 0.85, abs(latitude))
        * ease(-0.3, 0.1, dot(p, traits(460 + i) - 0.5) + 0.004 / spacing);
    float width = (0.0008 + 0.016 * spacing * chance.y * chance.y) * alive * exp(0.3 * noise + 0.4 * zigzag(2.9 * along + chance.x));
    float band = mix(line(away, width, 0.7), fade(width - uTexel, width + uTexel, away), ease(0.7, 2.0, width / uTexel));
    float beside = alive * fade(-0.1, 0.25, abs(side));
    // A fracture that has opened many times lies between parallel ridges.
    float ridged = ease(0.1, 0.35, beside + 0.04 * noise) * unmarked;
    float wave = away * mix(330.0, 560.0, chance.x) + 0.5 * noise;
    sum.grooves += ridged * (0.5 * cos(wave + 2.0 * sin(0.37 * wave + 4.0 * along)) * held(110.0) + 0.5 * cos(2.3 * wave) * held(250.0));
    sum.band += band * (1.0 - sum.band) * mix(0.25, 1.0, chance.z) * mix(1.0, 0.7, ease(0.3, 0.7, spacing));
    sum.lead = max(sum.lead, line(away, 0.0014 * alive, 1.1) * step(chance.y, 0.6));
    sum.halo += chance.z * sqrt(spacing) * beside * beside;
    sum.height += min(width, 0.003) * (line(away, 1.8 * width, 1.4) - 1.5 * band);
    unmarked -= ridged;
    p += cross(axis, p) * (0.06 * spacing * beside * sign(side));
    spacing *= 0.835;
  }
  return sum;
}
