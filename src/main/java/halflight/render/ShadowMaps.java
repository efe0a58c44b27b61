package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.look.Look;
import halflight.platform.Gl;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLSampler;
import org.teavm.jso.webgl.WebGLTexture;

/**
 * All shadows, as one array of depth layers with a layer to each light that casts. A layer is
 * redrawn only when its light or a caster has moved.
 */
final class ShadowMaps {
  /** A bit above those of the lights. */
  private static final int DEEP = 1 << Look.MAX_LIGHTS;

  private final Gl gl;
  private final WebGLFramebuffer framebuffer;
  private final UniformBlock block;
  private final ShadowView[] views = ShadowView.forAllLights();
  private final Wiper[] wipers = new Wiper[Look.MAX_LIGHTS];
  private @Nullable WebGLTexture texture;
  private int size;
  private int casting = -1;
  private @Nullable GpuScene lastStage;
  private List<Object> lastCasters = new ArrayList<>();
  private double lastSeconds;

  ShadowMaps(Gl gl) {
    this.gl = gl;
    framebuffer = gl.createFramebuffer();
    block = new UniformBlock(gl, UniformBlock.SHADOWS);
    block.upload();
    WebGLSampler tests = gl.createSampler();
    gl.samplerParameteri(tests, TEXTURE_COMPARE_MODE, COMPARE_REF_TO_TEXTURE);
    gl.samplerParameteri(tests, TEXTURE_MIN_FILTER, LINEAR);
    gl.samplerParameteri(tests, TEXTURE_WRAP_S, CLAMP_TO_EDGE);
    gl.samplerParameteri(tests, TEXTURE_WRAP_T, CLAMP_TO_EDGE);
    gl.bindSampler(Textures.SHADOW_TESTS, tests);
  }

  void update(GpuScene stage, double seconds) {
    boolean isStale = stage.casters.move && seconds != lastSeconds;
    if (stage != lastStage) {
      isStale |= allocate(stage) || !stage.casters.key.equals(lastCasters);
    }
    lastStage = stage;
    lastCasters = stage.casters.key;
    lastSeconds = seconds;
    int layer = 0;
    for (int i = 0; i < stage.lighting.lights.size(); i++) {
      boolean hasMoved =
          views[i].follow(stage.lighting.lights.get(i), seconds, stage.casters.radius);
      views[i].write(block, layer, size);
      if (stage.lighting.lights.get(i).castsShadow) {
        if (hasMoved || isStale) {
          draw(stage, views[i], layer);
        }
        layer++;
      }
    }
    block.upload();
  }

  /** Makes room for the lights that cast. Returns whether the layers have changed hands. */
  private boolean allocate(GpuScene stage) {
    int casts = stage.lighting.shadowMask;
    // Perspective crowds depths together, so a lamp needs more bits than a sun.
    int mask = (casts & stage.lighting.localMask) == 0 ? casts : casts | DEEP;
    if (mask == casting) {
      return false;
    }
    casting = mask;
    int layers = stage.lighting.shadowCount;
    // Many lights each count for less, and would take 134 MB at full size.
    size = layers == 0 ? 3 : layers <= 4 ? 2048 : 1024;
    for (int layer = 0; layer < layers; layer++) {
      wipers[layer] = new Wiper(gl, size, size);
    }
    gl.deleteTexture(texture);
    texture = Textures.create(gl, TEXTURE_2D_ARRAY, NEAREST);
    gl.texStorage3D(
        TEXTURE_2D_ARRAY,
        1,
        mask >= DEEP ? DEPTH_COMPONENT24 : DEPTH_COMPONENT16,
        size,
        size,
        Math.max(layers, 1));
    for (int unit = Textures.SHADOW_DEPTHS; unit <= Textures.SHADOW_TESTS; unit++) {
      gl.activeTexture(TEXTURE0 + unit);
      gl.bindTexture(TEXTURE_2D_ARRAY, texture);
    }
    return true;
  }

  private void draw(GpuScene stage, ShadowView view, int layer) {
    gl.bindFramebuffer(FRAMEBUFFER, framebuffer);
    gl.framebufferTextureLayer(FRAMEBUFFER, DEPTH_ATTACHMENT, texture, 0, layer);
    wipers[layer].wipeDepth();
    int side = view.faceSize(size);
    for (int face = 0; face < view.faceCount; face++) {
      gl.viewport(ShadowView.column(face) * side, ShadowView.row(face) * side, side, side);
      for (int i = 0; i < stage.draws.size(); i++) {
        Draw draw = stage.draws.get(i);
        if (draw.castsShadow() && draw.isSurface()) {
          draw.run(gl, draw.programs().depth, view.faces[face], Draw.CULL_NOTHING);
        }
      }
    }
    if (view.faceCount == 1) {
      wipers[layer].note(stage, view.faces[0]);
    } else {
      wipers[layer].noteAll();
    }
  }
}
