// A Custom node with the output type Float4: rgb is Emissive Color, and a is Opacity or Opacity Mask.
hl_Tuning t;
{{#uniforms}}
t.{{field}} = {{#isChoice}}(int) round({{name}}){{/isChoice}}{{^isChoice}}{{name}}{{/isChoice}};
{{/uniforms}}

hl_Fragment f;
f.position = hl_inModel({{#isDisplaced}}MovedPosition{{/isDisplaced}}{{^isDisplaced}}RestPosition{{/isDisplaced}}, t.part);
f.positionDx = ddx(f.position);
f.positionDy = ddy(f.position);
f.eye = hl_inModel(EyePosition, t.part);
f.V = hl_fromEngine(ToEye);
f.pixelAngle = max(length(ddx(f.V)), length(ddy(f.V)));
f.axisX = normalize(hl_fromEngine(AxisX));
f.axisY = normalize(hl_fromEngine(AxisZ));
f.axisZ = normalize(hl_fromEngine(AxisY));
f.normal = hl_fromEngine(MeshNormal);
// Unreal's bitangent runs down the image.
float3 tangent = hl_fromEngine(MeshTangent);
f.tangent = float4(tangent, -dot(cross(f.normal, tangent), hl_fromEngine(MeshBitangent)));
f.facing = Facing;
f.time = Seconds;
f.color = hl_vertexColor(MeshColor, MeshAlpha);
f.uv = UV0;
f.uvDx = ddx(UV0);
f.uvDy = ddy(UV0);
f.body = UV1;
f.bounce0 = float4(UV2, UV3);
f.bounce0Dx = ddx(f.bounce0);
f.bounce0Dy = ddy(f.bounce0);
f.bounce1 = float4(UV4, UV5);
f.bounce2 = UV6.x;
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
