// A Custom node with the output type Float3, for World Position Offset. It has four Additional Outputs of
// the type Float4, ToPixel0 to ToPixel3: the 16 numbers that Unreal can interpolate for a material.
hl_Tuning t;
{{#uniforms}}
t.{{field}} = {{#isChoice}}(int) round({{name}}){{/isChoice}}{{^isChoice}}{{name}}{{/isChoice}};
{{/uniforms}}

// Unreal has already skinned and morphed the position, the normal and the tangent.
float centimetres = 100.0 * t.part.meshUnit * length(AxisZ);
hl_Baked b = hl_bakedAt(UV{{bakeUvSet}});
float3 normal = hl_fromEngine(MeshNormal);
float4 tangent = hl_meshTangent(MeshNormal, MeshTangent, MeshBitangent);
hl_Axes a = hl_modelAxes(b, hl_fromEngine(AxisX), hl_fromEngine(AxisZ), hl_fromEngine(AxisY), normal, tangent, t.part);
float3 rest = hl_restPosition(b, UV{{bakeUvSet}}, hl_fromEngine(LocalPosition) / 100.0, t.part);
float3 eye = rest + hl_intoModel(a, hl_fromEngine(ToCamera) / centimetres);
float3 position = hl_passPosition(rest, hl_intoModel(a, normal), eye, t);
float2 uv = hl_firstUvs(UV{{uvSet0}});
ToPixel0 = float4(position, uv.x);
ToPixel1 = float4(b.body, b.bounce2, uv.y);
ToPixel2 = b.bounce0;
{{#hasMoreUvs}}
// These take the place of four of the bounce's nine factors.
ToPixel3 = hl_moreUvs(UV{{uvSet1}}, UV{{uvSet2}});
{{/hasMoreUvs}}
{{^hasMoreUvs}}
ToPixel3 = b.bounce1;
{{/hasMoreUvs}}
return centimetres * hl_fromEngine(hl_vertexOffset(b, a, rest, position, Seconds, t));
