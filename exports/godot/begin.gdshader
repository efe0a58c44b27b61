  hl_Tuning t = hl_tuning();
  hl_Fragment f = hl_fragmentAt(UV, PROJECTION_MATRIX, VIEWPORT_SIZE);
  mat3 viewAxes = mat3(INV_VIEW_MATRIX);
  float winding = FRONT_FACING ? 1.0 : -1.0;
  // A mirrored mesh or camera reverses the winding, by which Godot has already turned the normal round.
  f.facing = winding * sign(determinant(mat3(MODEL_MATRIX))) * sign(determinant(viewAxes));
  f.normal = viewAxes * NORMAL{{#drawsBacks}} * winding{{/drawsBacks}};
  vec3 tangent = viewAxes * TANGENT;
  f.tangent = vec4(tangent, dot(cross(f.normal, tangent), viewAxes * BINORMAL));
  f.color = COLOR;
  hl_Shading d = hl_passBegin(f, t);
