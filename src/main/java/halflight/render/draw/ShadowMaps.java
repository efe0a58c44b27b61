package halflight.render.draw;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.render.gl.Device;
import halflight.render.gl.Framebuffer;
import halflight.render.gl.GpuTexture;
import halflight.render.gl.UniformBuffer;
import halflight.render.plan.LightMasks;
import halflight.render.plan.ScenePlan;
import halflight.render.plan.ShadowCache;
import halflight.render.plan.ShadowView;
import java.util.Map;
import org.joml.Matrix4f;

/** The array of depth layers, and the {@code Shadows} block. They outlast any one scene. */
public final class ShadowMaps {
  public final ShadowCache cache = new ShadowCache();

  private final Device device;
  private final Map<String, GpuTexture> samplers;
  private final UniformBuffer uniforms;
  private final Matrix4f toTexture = new Matrix4f();
  private ShadowCache.Layout layout = ShadowCache.Layout.of(LightMasks.NONE, false);
  private LightMasks lights = LightMasks.NONE;
  private boolean hasGround;
  private GpuTexture depths;
  private Framebuffer framebuffer;

  /** It keeps its texture in {@code samplers}, by name. */
  ShadowMaps(Device device, Map<String, GpuTexture> samplers) {
    this.device = device;
    this.samplers = samplers;
    uniforms = new UniformBuffer(device.gl, UniformBuffer.SHADOWS);
    uniforms.upload();
    allocate();
  }

  /** Makes room for a plan's lights, and tells the shaders how the cache has aimed their views. */
  public void update(ScenePlan plan) {
    if (!plan.lightMasks.equals(lights) || plan.hasGround != hasGround) {
      lights = plan.lightMasks;
      hasGround = plan.hasGround;
      if (!layout.equals(ShadowCache.Layout.of(lights, hasGround))) {
        layout = ShadowCache.Layout.of(lights, hasGround);
        framebuffer.free();
        depths.free();
        allocate();
      }
    }
    for (int i = 0; i < cache.views.length; i++) {
      ShadowView view = cache.views[i];
      uniforms.align();
      uniforms.put(lights.shadowLayer(i));
      uniforms.put(view.level);
      uniforms.put(2 * view.halfSide / (view.faceSize(layout.size()) << view.level));
      uniforms.put(view.faceCount > 1);
      uniforms.put(view.softness);
      uniforms.put(0.5 / view.halfSide);
    }
    for (int i = 0; i < (hasGround ? cache.views.length : lights.count()); i++) {
      for (int face = 0; face < ShadowView.CUBE_FACES; face++) {
        uniforms.put(cache.views[i].toTexture(face, layout.size(), toTexture));
      }
    }
    uniforms.upload();
  }

  /** Binds a light's layer, cleared. Returns the width of each of its faces. */
  public int clear(int light) {
    framebuffer.bind();
    framebuffer.attachDepthLayer(depths, cache.views[light].level, lights.shadowLayer(light));
    framebuffer.clear();
    return cache.views[light].faceSize(layout.size());
  }

  /** Even with no shadows there is a layer, since each sampler that a program has must be bound. */
  private void allocate() {
    int size = layout.size();
    int format = layout.needs24Bits() ? DEPTH_COMPONENT24 : DEPTH_COMPONENT16;
    depths = new GpuTexture(device, TEXTURE_2D_ARRAY, NEAREST_MIPMAP_NEAREST);
    device.gl.texStorage3D(TEXTURE_2D_ARRAY, 2, format, size, size, Math.max(layout.layers(), 1));
    samplers.put("uShadowDepths", depths);
    framebuffer = new Framebuffer(device.gl, size, size);
  }
}
