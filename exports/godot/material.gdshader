// From Halflight: {{technique}}. {{#isDepth}}Finds the nearest face of see-through skin before that is blended{{/isDepth}}{{^isDepth}}{{description}}{{/isDepth}}.
shader_type spatial;
{{#isDepth}}
render_mode {{culling}}, unshaded, fog_disabled, blend_add, depth_draw_always{{#isSurface}}, depth_prepass_alpha{{/isSurface}};
{{/isDepth}}
{{^isDepth}}
render_mode {{culling}}{{#isBlended}}, blend_premul_alpha, depth_draw_never{{/isBlended}}{{#isAlphaBlended}}, blend_premul_alpha, depth_prepass_alpha{{/isAlphaBlended}}{{#isOverlay}}, shadows_disabled, fog_disabled{{/isOverlay}};
{{#hasHardAlpha}}
#if CURRENT_RENDERER != RENDERER_COMPATIBILITY
render_mode alpha_to_coverage_and_one, depth_draw_always, depth_prepass_alpha;
#endif
{{/hasHardAlpha}}
{{/isDepth}}

{{declarations}}{{library}}

{{stages}}