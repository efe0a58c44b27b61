// From Halflight, for the demo: the Look's environment and backdrop.
shader_type sky;

uniform vec3 sky_toSun;
uniform vec3 sky_sunColor;
uniform float sky_sunRadius;

{{encoding}}
{{surroundings}}

void sky() {
  vec3 light = hl_surroundings(EYEDIR, 1.414 * (SCREEN_UV - 0.5), 0.0005, !AT_CUBEMAP_PASS);
{{#hasPickedBackdrop}}
  if (!AT_CUBEMAP_PASS) {
    // A backdrop is shown as picked, so it is given what the tone map will take away.
{{#isNeutral}}
    float least = min(light.r, min(light.g, light.b));
    light += least < 0.04 ? 0.4 * sqrt(least) - least : 0.04;
{{/isNeutral}}
    light /= {{exposure}};
  }
{{/hasPickedBackdrop}}
  COLOR = toGodot(AT_CUBEMAP_PASS ? {{ambient}} * light : light);
}
