package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.platform.Gl;
import halflight.render.plan.ImageSource;
import halflight.render.plan.LightMasks;
import halflight.render.plan.ProgramKey;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The textures that make a cut-out's or a blend's maps filter rightly. The GPU draws them. */
public final class CutOutMaps {
  private static final int R8 = 0x8229;

  /**
   * A texture's place in the pool. {@code other} is the opacity map, or else the image again. The
   * hash of a double would bring arithmetic on longs into the viewer's script.
   */
  private record Key(ImageSource image, ImageSource other, int channel, float cutoff) {}

  private final ResourceScope resources;
  private final Program program;
  private final int channel;

  /**
   * {@code channel} has the alpha: 0 for red to 3 for alpha itself, and 4 more if it is inverted.
   */
  public CutOutMaps(ResourceScope resources, int channel) {
    this.resources = resources;
    this.channel = channel;
    program = resources.program(ProgramKey.screen("alpha.frag", LightMasks.NONE, false), true);
  }

  /**
   * A colour map that is multiplied by its alpha, in linear light, so that no filter mixes in the
   * colour of clear texels. An opacity map takes the place of that alpha.
   */
  public GpuTexture premultiplied(ImageSource color, @Nullable ImageSource opacity) {
    MapImage image = (MapImage) color;
    GpuTexture weights = opacity == null ? null : resources.map(opacity);
    return resources.texture(
        new Key(color, opacity == null ? color : opacity, channel, 0),
        () -> {
          GpuTexture texture = image.upload(resources.device);
          // In place of the last step, which would make the mipmaps too soon.
          texture.uploadSteps.set(
              texture.uploadSteps.size() - 1, () -> premultiply(texture, image, weights));
          return texture;
        });
  }

  /**
   * The share of a map's texels that a cutoff keeps, at half the map's size. A mipmap's mean alpha
   * cannot tell that: 0.35 may be a third of opaque texels, or all of faint ones.
   */
  public GpuTexture coverage(ImageSource source, GpuTexture uploaded, double cutoff) {
    MapImage image = (MapImage) source;
    return resources.texture(
        new Key(source, source, channel, (float) cutoff),
        () -> {
          GpuTexture texture = image.allocate(resources.device, R8, 1);
          texture.uploadSteps.add(
              () -> {
                DrawState.OPAQUE.apply(resources.device.gl);
                draw(texture, image.width(1), image.height(1), uploaded, cutoff);
              });
          return texture;
        });
  }

  /** Blending does it in place, which takes no second texture. */
  private void premultiply(GpuTexture texture, MapImage image, @Nullable GpuTexture weights) {
    Gl gl = resources.device.gl;
    // The sampler must have a texture even if its result is not used, and not the target.
    GpuTexture unused = new GpuTexture(resources.device, TEXTURE_2D, NEAREST);
    gl.texStorage2D(TEXTURE_2D, 1, R8, 1, 1);
    DrawState.BLENDED.apply(gl);
    if (weights == null) {
      gl.blendFuncSeparate(ZERO, DST_ALPHA, ZERO, ONE);
    } else {
      gl.blendFuncSeparate(ZERO, SRC_ALPHA, ONE, ZERO);
    }
    draw(texture, image.width(0), image.height(0), weights == null ? unused : weights, 0);
    unused.free();
  }

  private void draw(GpuTexture into, int width, int height, GpuTexture alpha, double cutoff) {
    Framebuffer target = new Framebuffer(resources.device.gl, width, height);
    target.attach(COLOR_ATTACHMENT0, into);
    Map<String, GpuTexture> samplers = new LinkedHashMap<>();
    samplers.put("uAlpha", alpha);
    program.use(samplers, samplers);
    program.set("uChannel", channel);
    program.set("uWidth", width);
    program.set("uHeight", height);
    program.set("uCutoff", cutoff);
    program.fillScreen();
    target.free();
    into.generateMipmaps();
  }
}
