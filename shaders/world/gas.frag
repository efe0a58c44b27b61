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
  return PI * (along + 0.55 * simplex(vec3(0.55 * along, 0.3, 0.7), 30).w);
}

// -1 in the darkest belt, and 1 in the brightest zone. Bands are faint near the poles.
float bandTone(float y) {
  float phase = bandPhase(y);
  float wave = cos(phase) + 0.15;
  float strength = (0.55 + 0.4 * simplex(vec3(0.2 * phase, 4.1, 0.2), 31).w) * (1.0 - 0.75 * ease(0.45, 0.92, abs(y)));
  float lanes = fractal(vec3(y, 0.13, 0.29), 9.0, 100.0, 0.66, 32).w;
  // Some giants are boldly striped and some are hazy; some are dark and some pale.
  vec3 chance = traits(31);
  return mix(0.4, 1.0, chance.x) * strength * wave * inversesqrt(wave * wave + mix(0.05, 0.6, chance.z))
      + mix(0.3, 0.18, chance.x) * lanes + mix(-0.35, 0.25, chance.y) - 0.3 * ease(0.6, 1.0, abs(y));
}

// What the oval storms have done to the gas at one texel.
struct Ovals {
  vec3 source;  // where it was before they wound it up
  float great;  // 1 in the heart of the greatest
  float tone;   // what the rest add to the tone, and the collars of all
  float calm;   // 0 inside one, where no eddy lasts
  float wake;   // 1 in the turbulence downstream of one
};

Ovals ovalsAt(vec3 p) {
  Ovals sum = Ovals(p, 0.0, 0.0, 1.0, 0.0);
  vec3 ruffled = stirred(p, 9.0, 200.0, 0.01, 34);
  for (int i = 0; i < MOST_STORMS && uStorms[i].w > 0.0; i++) {
    vec4 storm = uStorms[i];
    float apart = distance(p, storm.xyz) / min(10.0 * storm.w, 1.1);
    if (apart < 1.0) {
      vec3 chance = random3(cellKey(vec3(i, 0, 0), 33));
      vec2 squeeze = vec2(mix(0.45, 0.65, chance.z), 1.0);
      vec2 q = fromStorm(ruffled, storm) * squeeze;
      float away = length(q);
      // It turns faster toward its middle, and so winds the bands round it into a spiral.
      float angle = mix(3.0, 6.5, chance.y) * exp(-0.5 * away - 0.7 * away * away) * fade(1.5, 2.5, away);
      vec2 turned = q * cos(angle) + vec2(-q.y, q.x) * sin(angle);
      vec2 moved = storm.w * (turned * mix(0.6, 1.0, ease(0.8, 2.4, away)) - q) / squeeze;
      vec3 east = unit(vec3(storm.z, 0.0, -storm.x));
      sum.source = unit(sum.source + east * moved.x + cross(storm.xyz, east) * (sign(storm.y) * moved.y));
      float edge = away + 0.2 * turned.y;
      float core = fade(0.55, 1.2, edge);
      float collar = ease(0.85, 1.15, edge) * fade(1.1, 1.5, edge) * ease(-1.0, 1.0, turned.y);
      sum.great += i == 0 ? core : 0.0;
      sum.tone += i == 0 ? 0.55 * collar : (chance.x < 0.25 ? -0.7 : 1.0) * (core * core - 0.35 * collar);
      sum.calm *= ease(0.6, 1.7, away);
      sum.wake += fade(0.2, 1.5, abs(q.y + 0.5)) * fade(-1.8, -0.5, q.x) * fade(0.4, 1.0, apart) * ease(0.02, 0.06, storm.w);
    }
  }
  return sum;
}

// Where the gas was before eddies of this strength and the shear between bands moved it.
vec3 upwind(Ovals ovals, float stir, float polar) {
  vec3 p = ovals.source;
  float start = p.y;
  float phase = bandPhase(start);
  float shear = (bandPhase(start + 0.01) - phase) / 0.01;
  vec3 squeeze = vec3(1.0, mix(1.7, 1.0, polar), 1.0);
  for (int i = 0; i < STEPS; i++) {
    p = unit(p + cross(p, fractal(p * squeeze, 5.0, 60.0, 0.55, 37).xyz * squeeze) * (0.0042 * stir));
    p = turn(p, 0.018 * ovals.calm * sin(phase + shear * (p.y - start)));
  }
  // Small eddies curl even the calmest gas, though too finely to show from afar.
  for (int i = 0; i < 3; i++) {
    p = stirred(p, 36.0, 80.0, 0.036 * min(uWorld.turbulence, 1.0) * fade(0.2, 1.8, stir), 40);
  }
  return p;
}

// The ramp has the zones in its middle, and a kind of belt toward each end. The seed picks one kind,
// and the other only tints the poles and a few bands. Those to the left lie under more haze.
vec3 gasColor(vec3 p, float tone, float wisps, float great) {
  vec3 chance = traits(32);
  bool isHazy = chance.x < 0.36;
  float kind = isHazy ? -1.0 : 1.0;
  float haze = simplex(vec3(2.5 * p.y, 0.2 * p.xz), 39).w;
  float depth = isHazy ? 0.12 + 0.35 * chance.y + 0.16 * haze : 0.03 + 0.15 * chance.y * chance.y;
  depth = max(depth + mix(0.24, 0.42, chance.z) * (isHazy ? 0.55 : 1.0) * (1.0 - tone), 0.0);
  float other = 0.3 * ease(0.65, 0.9, abs(p.y)) + 0.22 * ease(0.1, 0.9, haze - 0.25 * wisps);
  vec3 color = mix(worldGases(kind * depth), worldGases(-kind * depth), other * (isHazy ? 0.4 : 1.0));
  // Under haze the great storm is a clearing down to deeper gas, as on Neptune, and is only tinted.
  vec3 spot = isHazy ? worldGases(-depth - 0.45) * (vec3(0.6, 0.72, 0.9) + 0.1 * uWorld.spot) : uWorld.spot * (0.9 + 0.2 * tone);
  return mix(color, spot, great * mix(0.6, 0.9, traits(34).x));
}

void main() {
  vec3 up = texelDirection();
  Ovals ovals = ovalsAt(up);
  float polar = ease(0.65, 0.9, abs(up.y)) * ovals.calm;
  // Belts are stormy, and zones are smooth.
  float stormy = ease(-0.6, 1.0, simplex(up * vec3(1.3, 5.0, 1.3), 36).w - 0.55 * cos(bandPhase(up.y) - 0.6));
  float stir = uWorld.turbulence * mix(0.2, 0.18 + mix(0.35, 0.8, traits(34).y) * stormy + 0.8 * ovals.wake + 0.5 * polar, ovals.calm);
  vec3 p = upwind(ovals, stir, polar);
  float wisps = fractal(p * vec3(1.0, mix(5.0, 1.5, polar), 1.0), 4.5, 100.0, 0.86, 38).w;
  // Thunderheads rise where it is stormiest, and the wind draws them out into bright plumes.
  float plumes = ease(0.5, 1.7, wisps + 0.6 * ovals.wake) * min(stir, 1.0);
  float tone = bandTone(p.y) + (0.13 + 0.14 * min(stir, 1.0)) * wisps + 0.8 * plumes;
  tone = mix(tone, 0.85 * sign(ovals.tone) + 0.35 * wisps, 0.68 * clamp01(abs(ovals.tone) * (1.0 + 0.4 * wisps)));
  float great = clamp01(ovals.great * (0.9 - wisps * (0.7 - 0.55 * ovals.great)));
  oColor = vec4(encodeSrgb(gasColor(p, tone, wisps, great)), 1.0);
}
