{{vertex}}
void fragment() {
{{#isCutOut}}
{{begin}}  if (d.coverage < 0.5) {
    discard;
  }
{{/isCutOut}}
  ALBEDO = vec3(0.0);
  // Enough to cast a shadow, but too little to count as solid.
  ALPHA = 0.5;
}
