// The sections of the Look that every pass may read.
#include "params/environment"
#include "params/backdrop"
#include "params/display"
#include "params/wind"

layout(std140) uniform Scene {
  Environment uEnvironment;
  Backdrop uBackdrop;
  Display uDisplay;
  Wind uWind;
};
