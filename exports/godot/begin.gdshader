  Tuning t = tuning();
  Fragment f = fragmentAt(MODEL_MATRIX, INV_VIEW_MATRIX, VIEW, UV, UV2, TIME);
  f.worldDx = -dFdx(f.toEye);
  f.worldDy = -dFdy(f.toEye);
  f.pixelAngle = pixelAngleOf(PROJECTION_MATRIX, VIEWPORT_SIZE);
  f.facing = {{#isFarSide}}-1.0{{/isFarSide}}{{^isFarSide}}FRONT_FACING ? 1.0 : -1.0{{/isFarSide}};
  // Godot has already turned a back face's normal round.
  f.normal = mat3(INV_VIEW_MATRIX) * NORMAL * f.facing;
  f.color = COLOR;
  f.uvDx = dFdx(UV);
  f.uvDy = dFdy(UV);
  f.moreUvsDx = dFdx(f.moreUvs);
  f.moreUvsDy = dFdy(f.moreUvs);
  Shading d = passBegin(f, t);
