// A Custom node with the output type Float4: rgb is Emissive Color, and a is Opacity or Opacity Mask.
hl_Tuning t;
{{#uniforms}}
t.{{field}} = {{#isChoice}}(int) round({{name}}){{/isChoice}}{{^isChoice}}{{name}}{{/isChoice}};
{{/uniforms}}

hl_pixelPosition = FromVertex0.xyz;
hl_pixelToEye = hl_fromEngine(ToCamera) / (100.0 * t.part.meshUnit * length(AxisZ));
hl_pixelWorldDx = -ddx(hl_pixelToEye);
hl_pixelWorldDy = -ddy(hl_pixelToEye);
hl_pixelTime = Seconds;
hl_pixelUv = float2(FromVertex0.w, FromVertex1.w);
hl_pixelUvDx = ddx(hl_pixelUv);
hl_pixelUvDy = ddy(hl_pixelUv);
hl_Fragment f;
{{#hasMoreUvs}}
hl_pixelMoreUvs = FromVertex3;
hl_pixelMoreUvsDx = ddx(FromVertex3);
hl_pixelMoreUvsDy = ddy(FromVertex3);
f.bounce1 = 0.0;
{{/hasMoreUvs}}
{{^hasMoreUvs}}
f.bounce1 = FromVertex3;
{{/hasMoreUvs}}
{{#isPosed}}
hl_Axes a = hl_triangleAxes(ddx(hl_pixelPosition), ddy(hl_pixelPosition), hl_pixelWorldDx, hl_pixelWorldDy);
{{/isPosed}}
{{^isPosed}}
hl_Axes a = hl_axesOfFrame(
    hl_meshTurn(t.part), hl_unit(hl_fromEngine(AxisX)), hl_unit(hl_fromEngine(AxisZ)), hl_unit(hl_fromEngine(AxisY)));
{{/isPosed}}
f.axisX = a.x;
f.axisY = a.y;
f.axisZ = a.z;
f.V = hl_fromEngine(ToEye);
f.pixelAngle = max(length(ddx(f.V)), length(ddy(f.V)));
f.normal = hl_fromEngine(MeshNormal);
f.tangent = hl_meshTangent(MeshNormal, MeshTangent, MeshBitangent);
f.facing = Facing;
f.color = hl_vertexColor(MeshColor, MeshAlpha);
f.body = FromVertex1.xy;
f.bounce0 = FromVertex2;
f.bounce2 = FromVertex1.z;
hl_Shading d = hl_passBegin(f, t);
d.surface.normalVariance = hl_normalSpread(ddx(d.surface.glossN), ddy(d.surface.glossN));

float4 sum = 0.0;
{{#lights}}
sum += hl_passLight(d, hl_withShadow(d, {{call}}, lerp(1.0, Lit, {{light}}_shadow), 1.0), t);
{{/lights}}
sum.rgb += hl_passAmbient(d, hl_ambientBetween(d.surface, ambient_sky, ambient_ground), t);
{{#hasClearcoat}}
sum.rgb += d.coatReflectance * hl_ambientBetween(hl_coatOf(d), ambient_sky, ambient_ground).reflection;
{{/hasClearcoat}}
float4 color = hl_passEnd(d, sum, t);
{{#isOverlay}}
return color * d.coverage;
{{/isOverlay}}
{{^isOverlay}}
// A mask is not premultiplied.
return float4(color.rgb / max(color.a, 0.001), color.a * d.coverage);
{{/isOverlay}}
