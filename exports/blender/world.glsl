
struct View {
  float pixelAngle;
};

struct World {
  vec3 light;
  vec3 backdrop;
};

vec3 nodeIncoming();
vec2 nodeWindow();

const vec3 toSun = vec3({{toSun}});
const vec3 sunColor = vec3({{sunColor}});
const float sunRadius = {{sunRadius}};

// The viewer does not expose or tone-map a plain backdrop, so this undoes what Blender will do to it.
vec3 beforeDisplay(vec3 shown) {
  float least = min(shown.r, min(shown.g, shown.b));
  float lowered = least < 0.04 ? 0.4 * sqrt(least) - least : 0.04;
  return (shown + ({{isNeutral}} ? lowered : 0.0)) * exp2(-({{exposure}}));
}

World worldOf(View view) {
  vec3 direction = -fromEngine(nodeIncoming());
  vec2 screen = (nodeWindow() - 0.5) * sqrt(2.0);
  World world;
  world.light = {{ambient}} * surroundings(direction, screen, view.pixelAngle, false);
  world.backdrop = surroundings(direction, screen, view.pixelAngle, true);
  world.backdrop = {{isPlain}} ? beforeDisplay(world.backdrop) : world.backdrop;
  return world;
}
