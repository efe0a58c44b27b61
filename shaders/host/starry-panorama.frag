// panorama.frag, with stars.
#include "host/stars.glsl"
#include "host/panorama.frag"
