// The Compatibility renderer leaves colours and images in sRGB, and expects sRGB back.
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
vec3 fromGodot(vec3 c) { return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c)); }
vec3 toGodot(vec3 c) { return min(12.92 * c, 1.055 * pow(max(c, 0.0031308), vec3(1.0 / 2.4)) - 0.055); }
#else
vec3 fromGodot(vec3 c) { return c; }
vec3 toGodot(vec3 c) { return c; }
#endif
