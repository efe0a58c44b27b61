package halflight.render;

import halflight.look.Maps;
import halflight.look.param.RampParam;
import halflight.look.param.Values;
import halflight.look.technique.Layer;
import halflight.look.technique.Plain;
import halflight.look.technique.Technique;
import halflight.mesh.Mesh;
import halflight.platform.Gl;
import halflight.scene.Material;
import halflight.scene.Texture;
import halflight.shading.Declarations;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.webgl.WebGLTexture;

/** A part's textures, and its {@code Material} block. */
final class PartMaterial {
  /** Facts of the mesh that a part belongs to. */
  record Body(
      Mesh mesh,
      float radius,
      boolean isBall,
      double mmPerUnit,
      boolean isScenery,
      int vertexColor) {}

  private record Bound(int unit, WebGLTexture texture) {}

  final Traits traits = new Traits();

  private final Gl gl;
  private final UniformBlock block;
  private final List<Bound> textures = new ArrayList<>();

  PartMaterial(Resources resources, ResolvedScene.ShadedPart dressed, Body body, String layer) {
    gl = resources.gl;
    Material material = dressed.part().material();
    traits.isCutOut = material.alphaCutoff() > 0;
    traits.isTwoSided = material.doubleSided();
    traits.isBlended = material.extras().isBlended();
    traits.isUnlit = dressed.finish().technique() instanceof Plain && material.extras().isUnlit();
    traits.isBall = body.isBall;
    traits.hasOwnColor =
        dressed.maps().containsKey(Maps.COLOR.name())
            && dressed.finish().maps().get(Maps.COLOR).file().equals(Maps.FROM_MODEL);
    int unit = Textures.FIRST_MAP;
    for (String slot : Textures.MAPS) {
      MapImage image = dressed.maps().get(slot);
      if (image != null) {
        Texture own = material.maps().get(slot);
        traits.addMap(slot, own == null ? 0 : own.uvSet());
        textures.add(new Bound(unit, resources.map(image)));
      }
      unit++;
    }
    unit = Textures.FIRST_RAMP;
    for (RampParam ramp : Declarations.ramps(dressed.finish().technique().params())) {
      textures.add(new Bound(unit++, resources.ramp(dressed.finish().values(), ramp)));
    }
    block = resources.block(UniformBlock.MATERIAL);
    write(dressed, body, layer.equals(Layer.FINAL));
  }

  void bind() {
    block.bind();
    for (int i = 0; i < textures.size(); i++) {
      Textures.bind(gl, textures.get(i).unit, textures.get(i).texture);
    }
  }

  private void write(ResolvedScene.ShadedPart dressed, Body body, boolean emits) {
    Material material = dressed.part().material();
    Technique technique = dressed.finish().technique();
    Values values = dressed.finish().values();
    for (float channel : material.baseColor()) {
      block.put(channel);
    }
    for (float channel : material.extras().emission()) {
      block.put(emits ? channel : 0);
    }
    block.put(material.extras().occlusion());
    block.put(material.roughness());
    block.put(material.metallic());
    block.put(material.normalScale());
    block.put(material.alphaCutoff());
    block.put(body.mmPerUnit);
    // A model of a few millimetres would have its shadows blurred away altogether.
    block.put(Math.min(technique.scatterMm(values) / body.mmPerUnit, 0.04));
    block.put(Math.min(technique.reachMm(values) / body.mmPerUnit, 4));
    block.put(body.radius);
    block.put(!body.isScenery && body.mesh.sway().length == 0);
    block.put(body.mesh.colors().length == 0 ? -1 : body.isScenery ? 0 : body.vertexColor);
    block.put(technique.params(), values);
    block.upload();
  }
}
