// environment.frag, with stars.
#include "host/stars.glsl"
#include "host/environment.frag"
