// Picks a surface whose maps lie by its UVs.
#include "passes/pick.glsl"

void main() {
  answer(mappedSurface());
}
