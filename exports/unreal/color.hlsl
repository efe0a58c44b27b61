// A Custom node with the output type Float4: rgb is Emissive Color, and a is Opacity or Opacity Mask.
hl_Tuning t;
{{#uniforms}}
t.{{field}} = {{#isChoice}}(int) round({{name}}){{/isChoice}}{{^isChoice}}{{name}}{{/isChoice}};
{{/uniforms}}

hl_Fragment f;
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
f.color = hl_vertexColor(MeshColor, MeshAlpha);
float3 position = hl_inModel({{#isDisplaced}}MovedPosition{{/isDisplaced}}{{^isDisplaced}}RestPosition{{/isDisplaced}}, t.part);
float3 toEye = hl_toWorld(f, hl_inModel(EyePosition, t.part) - position);
hl_pixelPosition = position;
hl_pixelWorldDx = -ddx(toEye);
hl_pixelWorldDy = -ddy(toEye);
hl_pixelToEye = toEye;
hl_pixelTime = Seconds;
hl_pixelUv = hl_firstUvs(UV{{uvSet0}});
hl_pixelUvDx = ddx(hl_pixelUv);
hl_pixelUvDy = ddy(hl_pixelUv);
hl_pixelMoreUvs = hl_moreUvs(UV{{uvSet1}}, UV{{uvSet2}});
hl_pixelMoreUvsDx = ddx(hl_pixelMoreUvs);
hl_pixelMoreUvsDy = ddy(hl_pixelMoreUvs);
hl_Baked b = hl_bakedAt(UV{{bakeUvSet}});
f.body = b.body;
f.bounce0 = b.bounce0;
f.bounce1 = b.bounce1;
f.bounce2 = b.bounce2;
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
