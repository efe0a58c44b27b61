{{#uniforms}}
{{#opensGroup}}
group_uniforms {{group}};
{{/opensGroup}}
/** {{help}} */
{{#isNumber}}
uniform float {{name}} : hint_range({{min}}, {{max}}, 0.0001) = {{value}};
{{/isNumber}}
{{#isColor}}
uniform vec3 {{name}} : source_color = vec3({{srgb}});
{{/isColor}}
{{#isChoice}}
uniform int {{name}} : hint_enum({{#options}}"{{option}}"{{^isLast}}, {{/isLast}}{{/options}}) = {{value}};
{{/isChoice}}
{{/uniforms}}
group_uniforms light;
/** A light's width in degrees, where its Specular is the default. It softens highlights */
uniform float light_size : hint_range(0.0, 30.0, 0.1) = {{lightSize}};
/** The brightest that lights make it. Godot averages samples before its tone map, so a low limit smooths bright edges */
uniform float light_limit : hint_range(0.1, 1000.0, 0.1) = 1000.0;
group_uniforms images;
{{#maps}}
uniform sampler2D {{name}} : {{#isSrgb}}source_color, {{/isSrgb}}{{#isData}}filter_nearest{{/isData}}{{^isData}}{{#isNearest}}filter_nearest_mipmap{{/isNearest}}{{^isNearest}}filter_linear_mipmap_anisotropic{{/isNearest}}{{/isData}}, repeat_enable;
{{/maps}}
{{#ramps}}
/** {{help}} */
uniform sampler2D {{name}} : source_color, filter_linear{{#isStepped}}_mipmap{{/isStepped}}, repeat_disable;
uniform float {{name}}Scale : hint_range(0.0, 32.0, 0.01) = {{scale}};
{{/ramps}}
group_uniforms set_by_script;
/** The nearest omni and spot lights. Each column is described in halflight.gd */
uniform mat4 lamp_list[8];
uniform int lamp_count = 0;
/** The scale of the node that holds the whole model */
instance uniform float model_scale = 1.0;
group_uniforms;

// Godot allows a material 16 varyings, so each is filled. UV holds the baked thickness and occlusion.
varying vec4 v_position;  // in model space; w is the maps' u
varying vec4 v_toEye;     // in model units; w is their v
varying vec4 v_axisX;     // w is a model unit's length in the world, negative if the axes are mirrored
varying vec4 v_axisY;     // w is the last of the bounce's nine factors
varying vec4 v_bounce0;
varying vec4 v_bounce1;
{{#hasMoreUvs}}
varying vec4 v_moreUvs;
{{/hasMoreUvs}}

{{encoding}}
