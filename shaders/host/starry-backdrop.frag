// backdrop.frag, with stars.
#include "host/stars.glsl"
#include "host/backdrop.frag"
