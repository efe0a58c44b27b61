package halflight.render.draw;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.PartShading;
import halflight.look.SurfaceSettings;
import halflight.look.param.MapSource;
import halflight.look.param.RampParam;
import halflight.look.technique.Layer;
import halflight.look.technique.Plain;
import halflight.look.technique.Technique;
import halflight.mesh.Mesh;
import halflight.render.gl.CutOutMaps;
import halflight.render.gl.GpuTexture;
import halflight.render.gl.ResourceScope;
import halflight.render.gl.UniformBuffer;
import halflight.render.plan.ImageSource;
import halflight.render.plan.PlacedPart;
import halflight.render.plan.ScenePlan;
import halflight.render.plan.ShaderVariant;
import halflight.scene.Material;
import halflight.shading.Declarations;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** A part's textures, and the {@code Material} block of {@code host/material.glsl}. */
final class GpuMaterial {
  /** By sampler. */
  final Map<String, GpuTexture> textures = new LinkedHashMap<>();

  final UniformBuffer uniforms;

  GpuMaterial(ScenePlan plan, PlacedPart part, ResourceScope resources) {
    PartShading shading = part.shaded.shading();
    addMaps(part, resources);
    for (RampParam ramp : Declarations.ramps(shading.technique().params())) {
      textures.put(ShaderVariant.rampSampler(ramp), resources.ramp(shading.values(), ramp));
    }
    uniforms = resources.uniforms(UniformBuffer.MATERIAL);
    Technique technique = shading.technique();
    Mesh mesh = part.instance.model().mesh();
    int vertexColor = part.isScenery ? 0 : plan.look.values().index(Look.VERTEX_COLOR);
    // A model of a few millimetres would have its shadows blurred away altogether.
    uniforms.put(Math.min(technique.scatterMm(shading.values()) / plan.mmPerUnit, 0.04));
    uniforms.put(Math.min(technique.reachMm(shading.values()) / plan.mmPerUnit, 4));
    uniforms.put(!part.isScenery && mesh.sway().length == 0);
    uniforms.put(mesh.colors().length == 0 ? -1 : vertexColor);
    writePart(plan, part);
    uniforms.put(technique.params(), shading.values());
    if (part.variant.model().hasPlainLayers()) {
      uniforms.put(Plain.PARAMS, shading.plain());
      uniforms.align();
      for (float number : part.shaded.part().material().extras().extensions()) {
        uniforms.put(number);
      }
    }
    uniforms.upload();
  }

  /** Where a user's map has the part's alpha, the colour and the coverage are made from it. */
  private void addMaps(PlacedPart part, ResourceScope resources) {
    ShaderVariant variant = part.variant;
    Map<String, ? extends ImageSource> maps = part.shaded.maps();
    ImageSource opacity = maps.get("opacity");
    MapSource reading = part.shaded.shading().maps().get(Maps.OPACITY);
    int channel =
        opacity == null
            ? 3
            : (reading.channel().isEmpty() ? 1 : "rgba".indexOf(reading.channel()))
                + (reading.invert() ? 4 : 0);
    for (String slot : maps.keySet()) {
      ImageSource image = Objects.requireNonNull(maps.get(slot));
      GpuTexture texture =
          slot.equals("color") && variant.isPremultiplied()
              ? new CutOutMaps(resources, channel).premultiplied(image, opacity)
              : resources.map(image);
      textures.put(ShaderVariant.mapSampler(slot), texture);
      if (variant.hasCoverageMap() && slot.equals(variant.alphaSlot())) {
        Material material = part.shaded.part().material();
        // The floor keeps a wholly clear part's cutoff finite.
        double cutoff = material.alphaCutoff() / Math.max(material.baseColor()[3], 1e-3);
        textures.put(
            "uCoverage", new CutOutMaps(resources, channel).coverage(image, texture, cutoff));
      }
    }
  }

  /** The struct {@code Part} of {@code pass/tuning.glsl}. */
  private void writePart(ScenePlan plan, PlacedPart part) {
    Material material = part.shaded.part().material();
    for (float channel : material.baseColor()) {
      uniforms.put(channel);
    }
    for (float channel : material.extras().emission()) {
      uniforms.put(channel);
    }
    // Emission is no layer, so it is left out when one is shown alone.
    uniforms.put(plan.layer.equals(Layer.FINAL));
    uniforms.put(material.roughness());
    uniforms.put(material.metallic());
    uniforms.put(material.normalScale());
    uniforms.put(material.alphaCutoff());
    uniforms.put(material.extras().occlusion());
    uniforms.put(plan.mmPerUnit);
    uniforms.put(/* meshUnit */ 1);
    uniforms.put(part.radius);
    uniforms.put(part.shaded.shading().surface().get(SurfaceSettings.OCCLUSION));
  }
}
