// A rocky world's clouds. Wide patterns are wound up by the wind, but small clouds are too young
// for that: stirring every octave alike would give marble.
#include "world/fields.glsl"
#include "world/weather.glsl"

out vec4 oClouds;

// Where the air that is now at `p` was before the cyclones wound it up. In w is the cloud that they
// add: a front trails west and toward the equator from each, with clear, cold air behind it.
vec4 unwound(vec3 p) {
  vec4 air = vec4(p, 0.0);
  for (int i = 0; i < MOST_STORMS && uStorms[i].w > 0.0; i++) {
    vec4 storm = uStorms[i];
    float away = distance(p, storm.xyz) / storm.w;
    if (away < 3.0) {
      vec3 chance = random3(cellKey(vec3(i, 0, 0), 20));
      bool isTropical = storm.w < 0.15;
      float angle = -sign(storm.y) * mix(2.5, 8.0, chance.x) * exp(-2.0 * away) * fade(1.5, 3.0, away);
      air.xyz = turnAbout(air.xyz, storm.xyz, 0.6 * angle);
      vec2 q = fromStorm(turnAbout(p, storm.xyz, angle + 1.6 * chance.z - 0.8), storm);
      float ragged = fractal(p, 5.0, 25.0, 0.6, 19).w;
      float ahead = q.x + mix(0.05, 0.4, chance.z) * q.y * q.y - 0.3 * q.y + 0.07 * ragged;
      // A front is sharp behind and feathered ahead, and tapers along its length.
      float width = (ahead < 0.0 ? 0.13 : 0.6) * (1.0 - 0.22 * away) * exp(0.55 * ragged);
      float front = exp(-square(ahead / width)) * fade(-0.1, 0.3, q.y) * (0.68 + 0.3 * ragged);
      float slot = exp(-square((ahead + 0.5) / 0.45)) * fade(-0.2, 0.4, q.y);
      float cloud = (mix(0.25, 0.75, chance.y) * front - 0.55 * slot) * fade(0.8, 3.0, away) + 0.12 * fade(0.2, 1.1, away);
      float hurricane = 1.2 * fade(0.0, 1.5, away) + 0.6 * (q.x * q.y) / (away * away + 0.1) * fade(0.8, 2.2, away) - 2.0 * fade(0.01, 0.08, away);
      air.w += (isTropical ? hurricane : cloud) * mix(0.7, 1.1, chance.y);
    }
  }
  return air;
}

void main() {
  vec3 up = texelDirection();
  vec3 bent = stirred(up, 6.0, 30.0, 0.012, 21);
  vec4 air = unwound(bent);
  // In a clear sky, a front would be left as a lone hook.
  air.w *= ease(0.1, 0.55, uWorld.cloudiness);
  float latitude = abs(bent.y);
  float westerly = ease(0.25, 0.6, latitude);
  // The westerlies draw clouds out into chevrons that point at the equator.
  vec3 wide = turn(air.xyz, -0.9 * ease(0.1, 0.9, latitude));
  wide = stirred(wide, 1.5, 1.5, 0.06, 22);
  vec3 drawn = wide * vec3(1.0, 1.5, 1.0);

  Place place = placeAt(up);
  float desert = ease(-0.05, 0.1, place.shore) * fade(0.1, 0.6, place.rain / max(uWorld.rainfall, 0.01));
  // Each world is in its own season.
  vec3 season = traits(18);
  float belts = mix(0.1, 0.5, season.x) * fade(0.0, 0.16, abs(bent.y + 0.4 * season.y - 0.2)) - 0.28
      + mix(0.15, 0.45, season.z) * ease(0.42, 0.75, latitude);
  float systems = fractal(mix(bent, drawn, 0.8), 1.9, 10.0, 0.58, 24).w;
  // In the tropics, cloud gathers in clusters of storms, and not in wide sheets.
  float clusters = (1.0 - westerly) * fractal(mix(up, drawn, 0.5), 8.0, 20.0, 0.8, 23).w;
  float weather = mix(0.45, 0.55, westerly) * systems + 0.24 * clusters + 0.9 * air.w + belts - 0.45 * desert + 2.4 * (uWorld.cloudiness - 0.47);

  float ripples = fractal(mix(up, drawn, 0.3), 13.0, 30.0, 0.7, 25).w;
  // In the trade winds, small clouds line up in streets.
  float puffs = fractal(up * vec3(1.0, 1.3, 1.0), 44.0, FINEST, 0.74, 26).w;
  float lumpy = ease(-0.6, 0.6, simplex(wide * 3.0, 27).w + 0.5 - westerly - 0.4 * air.w);
  float fibres = fractal(mix(up, wide, 0.55) * vec3(1.0, 3.0, 1.0), 3.5, 80.0, 0.7, 29).w;
  float deck = max(weather + 0.2 * ripples + mix(0.06, 0.2, lumpy) * puffs + 0.14 * (1.0 - lumpy) * fibres + 0.1, 0.0);
  float fields = fractal(bent, 5.0, 25.0, 0.7, 28).w;
  float cumulus = ease(-0.2, 1.6, puffs + 0.4 * ripples) * ease(-0.1, 1.0, fields + 1.1 * weather + 0.1 - 3.0 * min(air.w, 0.0));
  float cirrus = ease(-0.1, 1.3, 0.5 * fibres + weather + 0.9 - 1.4 * uWorld.cloudiness);
  float depth = 3.0 * deck * deck / (deck + 0.45) + 0.55 * cumulus + 0.25 * cirrus;
  oClouds = vec4(splat((1.0 - exp(-depth)) * ease(0.0, 0.1, uWorld.cloudiness)), 1.0);
}
