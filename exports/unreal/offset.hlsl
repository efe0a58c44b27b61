// A Custom node with the output type Float3, for World Position Offset.
hl_Tuning t;
{{#uniforms}}
t.{{field}} = {{#isChoice}}(int) round({{name}}){{/isChoice}}{{^isChoice}}{{name}}{{/isChoice}};
{{/uniforms}}

float3x3 axes = float3x3(AxisX, AxisY, AxisZ);
float centimetres = 100.0 * t.part.meshUnit;
float3 rest = hl_inModel(RestPosition, t.part);
float3 normal = normalize(hl_fromEngine(mul(axes, MeshNormal)));
float3 moved = hl_passPosition(rest, normal, hl_inModel(EyePosition, t.part), t);
float3 offset = hl_fromEngine(mul(hl_fromEngine(moved), axes)) / length(AxisZ);
float3 wind = hl_fromEngine(hl_windOffset(offset, hl_bakedAt(UV{{bakeUvSet}}).sway, Seconds, t.wind)) * length(AxisZ);
return centimetres * (mul(hl_fromEngine(moved - rest), axes) + wind);
