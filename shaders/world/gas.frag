// A gas giant's clouds. Each texel follows the wind backward, and takes the colour of the band that
// its gas came from: so eddies draw the bands' edges out into curls and filaments.
#include "lib/srgb.glsl"
#include "world/weather.glsl"

out vec4 oColor;

const int STEPS = 8;

// Rises by 2π from one zone to the next. Bands differ in width.
float bandPhase(float y) {
  vec3 chance = traits(30);
  float along = uWorld.bands * mix(0.32, 0.75, chance.x) * (0.6 * y + 0.4 * y * y * y) + 2.0 * chance.y;
  return PI * (along + 0.42 * simplex(vec3(0.55 * along, 0.3, 0.7), 30).w);
}

// -1 in the darkest belt, and 1 in the brightest zone. Bands are faint near the poles.
float bandTone(float y) {
  float phase = bandPhase(y);
  float wave = cos(phase) + 0.15;
  float strength = (0.55 + 0.4 * simplex(vec3(0.2 * phase, 4.1, 0.2), 31).w) * (1.0 - 0.75 * ease(0.45, 0.92, abs(y)));
  float lanes = fractal(vec3(y, 0.13, 0.29), 9.0, 100.0, 0.66, 32).w;
  // Some giants are boldly striped and some are hazy; some are dark and some pale.
  vec3 chance = traits(31);
  return mix(0.35, 1.25, chance.x) * strength * wave * inversesqrt(wave * wave + mix(0.05, 0.6, chance.z))
      + mix(0.3, 0.18, chance.x) * lanes + mix(-0.35, 0.25, chance.y) - 0.3 * ease(0.6, 1.0, abs(y));
}

void main() {
  vec3 up = texelDirection();
  vec3 p = up;
  vec2 ovals = vec2(0.0);  // the share of the great storm, and the tone that the rest add
  float calm = 1.0;
  float wake = 0.0;
  float coil = 0.0;
  // The great storm is in either hemisphere.
  p.y *= traits(33).x < 0.3 ? -1.0 : 1.0;
  vec3 ruffled = stirred(p, 8.0, 100.0, 0.01, 34);
  for (int i = 0; i < MOST_STORMS && uStorms[i].w > 0.0; i++) {
    vec4 storm = uStorms[i];
    if (distance(p, storm.xyz) < 9.0 * storm.w) {
      vec2 q = fromStorm(ruffled, storm) * vec2(mix(0.4, 0.55, traits(33).z), 1.0);
      float away = length(q);
      float angle = mix(1.0, 2.6, traits(33).y) * exp(-away * away) + 0.9 * fade(0.8, 2.2, away);
      vec2 turned = q * cos(angle) + vec2(-q.y, q.x) * sin(angle);
      // The bands part round the storm, and are drawn along its edge.
      float parted = mix(turned.y, q.y, 0.6) * ease(0.5, 1.9, away) - q.y;
      p = unit(p + vec3(0.0, sign(storm.y) * storm.w * parted * (1.0 - storm.y * storm.y), 0.0));
      float arms = 0.0;
      if (away < 1.6) {
        arms = fractal(vec3(turned * vec2(0.5, 2.0), i) * storm.w, 0.9 / storm.w, FINEST, 0.65, 35).w;
      }
      float core = fade(0.45, 1.15, away + 0.22 * arms + 0.15 * turned.x * turned.y);
      // Bright cloud is wound in from one side.
      float collar = ease(0.75, 1.05, away) * fade(1.05, 1.5, away + 0.2 * arms) * ease(-0.6, 0.9, turned.y + 0.4 * arms);
      coil += fade(1.0, 1.6, away) * arms;
      ovals += i == 0 ? vec2(core, 0.5 * collar) : vec2(0.0, (i % 5 == 4 ? -1.0 : 1.0) * (0.55 * core - 0.2 * collar));
      calm *= ease(0.9, 1.7, away);
      wake += i == 0 ? fade(0.3, 1.5, abs(q.y + 0.5)) * fade(-1.5, -0.5, q.x) * ease(-5.2, -2.0, q.x) : 0.0;
    }
  }

  float phase = bandPhase(p.y);
  float start = p.y;
  float shear = (bandPhase(p.y + 0.01) - phase) / 0.01;
  float polar = ease(0.65, 0.9, abs(p.y));
  // Belts are stormy, and zones are smooth.
  float stormy = ease(-0.5, 1.0, simplex(p * vec3(1.3, 5.0, 1.3), 36).w - 0.55 * cos(phase - 0.6));
  float stir = uWorld.turbulence * calm * (0.22 + 0.9 * stormy + 1.3 * wake + 0.7 * polar);
  float streaks = 0.0;
  for (int i = 0; i < STEPS; i++) {
    vec3 squeeze = vec3(1.0, mix(2.3, 1.0, polar), 1.0);
    vec4 eddies = fractal(p * squeeze, 5.5, 60.0, 0.66, 37);
    p = unit(p + cross(p, eddies.xyz * squeeze) * (0.0026 * stir));
    p = turn(p, 0.026 * sin(phase + shear * (p.y - start)));
    streaks += eddies.w / float(STEPS);
  }
  float wisps = fractal(p * vec3(1.0, mix(7.0, 1.5, polar), 1.0), 5.0, 200.0, 0.72, 38).w;
  float tone = bandTone(p.y) + (0.08 + 0.2 * min(stir, 1.0)) * (wisps + streaks) + wake * (0.3 + 0.3 * wisps);
  tone = mix(tone, sign(ovals.y), min(abs(ovals.y), 1.0)) + 0.14 * coil;
  // The ramp has the zones in its middle, and a kind of belt toward each end. The seed picks one kind,
  // and the other only tints the poles and a few bands. Those to the left lie under more haze.
  vec3 chance = traits(32);
  float kind = chance.x < 0.36 ? -1.0 : 1.0;
  float contrast = mix(0.24, 0.42, chance.z) * (kind < 0.0 ? 0.7 : 1.0);
  float haze = simplex(vec3(2.5 * p.y, 0.2 * p.xz), 39).w;
  float depth = max((kind < 0.0 ? 0.08 + 0.35 * chance.y + 0.16 * haze : 0.25 * chance.y * chance.y)
      + contrast * (1.0 - tone), 0.0);
  float other = 0.3 * polar + 0.35 * ease(0.1, 0.9, haze - 0.25 * wisps);
  vec3 color = mix(worldGases(kind * depth), worldGases(-kind * depth), other * (kind < 0.0 ? 0.4 : 1.0));
  // A storm's colour is deepest at its core. Under haze it is a dark one, as on Neptune, that is only tinted.
  vec3 core = kind < 0.0 ? worldGases(-1.0) * (0.3 + 0.25 * uWorld.spot) : uWorld.spot;
  vec3 spot = mix(core, worldGases(0.0), 0.15 * traits(34).x + 0.4 * fade(0.3, 1.0, ovals.x));
  color = mix(color, spot * (1.0 + 0.18 * coil), 0.92 * ovals.x);
  oColor = vec4(encodeSrgb(color), 1.0);
}
