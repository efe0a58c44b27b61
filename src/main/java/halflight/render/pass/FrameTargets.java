package halflight.render.pass;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.render.gl.Device;
import halflight.render.gl.Framebuffer;
import halflight.render.gl.GpuTexture;
import java.util.ArrayList;
import java.util.List;

/** The render targets for pictures of one size. */
public final class FrameTargets {
  /** All that WebGL2 guarantees. */
  private static final int SAMPLES = 4;

  /** A texture that can be drawn to. */
  record Level(GpuTexture texture, Framebuffer framebuffer) {}

  /** Whose bloom is added. For a tile, those are the targets of the whole picture. */
  public FrameTargets bloomSource = this;

  /** What meshes are drawn into. */
  final Framebuffer samples;

  private final Device device;
  private final boolean hasStencil;
  private final List<Level> levels = new ArrayList<>();
  private final List<Level> layers = new ArrayList<>();

  private final List<Level> ofStill = new ArrayList<>();

  public FrameTargets(Device device, int width, int height, boolean hasStencil) {
    this.device = device;
    this.hasStencil = hasStencil;
    samples = new Framebuffer(device.gl, width, height);
    samples.attachRenderbuffer(COLOR_ATTACHMENT0, SRGB8_ALPHA8, SAMPLES);
    if (hasStencil) {
      samples.attachRenderbuffer(DEPTH_STENCIL_ATTACHMENT, DEPTH24_STENCIL8, SAMPLES);
    } else {
      samples.attachRenderbuffer(DEPTH_ATTACHMENT, DEPTH_COMPONENT24, SAMPLES);
    }
  }

  public boolean serves(int width, int height, boolean needsStencil) {
    return samples.width == width && samples.height == height && (hasStencil || !needsStencil);
  }

  public void free() {
    samples.free();
    free(levels);
    free(layers);
    freeStill();
  }

  /** Once a still is in level 0, its samples and their mean are done with. */
  public void freeStill() {
    free(ofStill);
  }

  private static void free(List<Level> all) {
    for (Level level : all) {
      level.framebuffer.free();
      level.texture.free();
    }
    all.clear();
  }

  /**
   * Level 0 is the resolved picture, and the rest are its halvings, made when first asked for. They
   * are sRGB, so filtering and blending on them are in linear light.
   */
  Level level(int halvings) {
    while (levels.size() <= halvings) {
      levels.add(make(levels.size(), LINEAR, SRGB8_ALPHA8, COLOR_ATTACHMENT0));
    }
    return levels.get(halvings);
  }

  /** The depth of a see-through layer, counted from the eye. To make one unbinds the samples. */
  Level layer(int number) {
    while (layers.size() <= number) {
      layers.add(make(0, NEAREST, DEPTH_COMPONENT32F, DEPTH_ATTACHMENT));
    }
    return layers.get(number);
  }

  /** Where a sample of a still is resolved. */
  Level sample() {
    if (ofStill.isEmpty()) {
      ofStill.add(make(0, NEAREST, SRGB8_ALPHA8, COLOR_ATTACHMENT0));
    }
    return ofStill.get(0);
  }

  /** The mean of a still's samples, up to the one of this number. */
  Level mean(int sample) {
    while (ofStill.size() < 3) {
      ofStill.add(make(0, NEAREST, RGBA16UI, COLOR_ATTACHMENT0));
    }
    return ofStill.get(1 + (sample & 1));
  }

  private Level make(int halvings, int filter, int format, int attachment) {
    int width = Math.max(samples.width >> halvings, 1);
    int height = Math.max(samples.height >> halvings, 1);
    GpuTexture texture = new GpuTexture(device, TEXTURE_2D, filter);
    device.gl.texStorage2D(TEXTURE_2D, 1, format, width, height);
    Framebuffer framebuffer = new Framebuffer(device.gl, width, height);
    framebuffer.attach(attachment, texture);
    return new Level(texture, framebuffer);
  }
}
