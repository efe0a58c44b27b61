package halflight.render.draw;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.render.gl.Device;
import halflight.render.gl.Framebuffer;
import halflight.render.gl.GpuTexture;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The render targets for pictures of one size. Each is made when it is first asked for. */
public final class FrameTargets {
  /** All that WebGL2 guarantees. */
  private static final int SAMPLES = 4;

  private static final int R8 = 0x8229;

  /** A texture that can be drawn to. */
  public record Level(GpuTexture texture, Framebuffer framebuffer) {}

  /** Whose bloom is added. For a tile, those are the targets of the whole picture. */
  public FrameTargets bloomSource = this;

  /** Whether {@link #cloudCover} is that of this camera and Look. */
  public boolean hasCloudCover;

  /** Whether the moving frame in level 0 was drawn with one sample a pixel. */
  public boolean isAliased;

  public final int width;
  public final int height;
  private final Device device;
  private final boolean hasStencil;
  private final List<Level> levels = new ArrayList<>();
  private final List<Level> layers = new ArrayList<>();
  private final List<Level> clouds = new ArrayList<>();
  private final List<Level> samples = new ArrayList<>();
  private final List<Level> means = new ArrayList<>();

  /** What meshes are drawn into: with one sample a pixel, and with several. */
  private final @Nullable Framebuffer[] ofMeshes = new Framebuffer[2];

  /** Where the samples are to be averaged; null if the meshes are drawn straight there. */
  private @Nullable Level resolved;

  public FrameTargets(Device device, int width, int height, boolean hasStencil) {
    this.device = device;
    this.width = width;
    this.height = height;
    this.hasStencil = hasStencil;
  }

  public boolean serves(int otherWidth, int otherHeight, boolean needsStencil) {
    return width == otherWidth && height == otherHeight && (hasStencil || !needsStencil);
  }

  public void free() {
    for (Framebuffer framebuffer : ofMeshes) {
      if (framebuffer != null) {
        framebuffer.free();
      }
    }
    free(levels);
    free(layers);
    free(clouds);
    freeStill();
  }

  /** Once a still is in level 0, its samples and their mean are done with. */
  public void freeStill() {
    free(samples);
    free(means);
  }

  private static void free(List<Level> all) {
    for (Level level : all) {
      level.framebuffer.free();
      level.texture.free();
    }
    all.clear();
  }

  /** Binds and clears a target for meshes, whose picture goes to level 0 or to {@link #sample}. */
  public void clear(boolean isMultisampled, boolean isSample) {
    Level picture = isSample ? sample() : level(0);
    Framebuffer target = ofMeshes[isMultisampled ? 1 : 0];
    if (target == null) {
      target = ofMeshes[isMultisampled ? 1 : 0] = new Framebuffer(device.gl, width, height);
      target.attachRenderbuffer(
          hasStencil ? DEPTH_STENCIL_ATTACHMENT : DEPTH_ATTACHMENT,
          hasStencil ? DEPTH24_STENCIL8 : DEPTH_COMPONENT24,
          isMultisampled ? SAMPLES : 0);
      if (isMultisampled) {
        target.attachRenderbuffer(COLOR_ATTACHMENT0, SRGB8_ALPHA8, SAMPLES);
      }
    }
    if (!isMultisampled) {
      target.bind();
      target.attach(COLOR_ATTACHMENT0, picture.texture);
    }
    resolved = isMultisampled ? picture : null;
    target.clear();
  }

  /** Averages the samples, if there are several, and says whether there were. */
  public boolean resolve() {
    if (resolved != null) {
      Objects.requireNonNull(ofMeshes[1]).resolveInto(resolved.framebuffer);
    }
    return resolved != null;
  }

  /**
   * Level 0 is the resolved picture, and the rest are its halvings. They are sRGB, so filtering and
   * blending on them are in linear light.
   */
  public Level level(int halvings) {
    for (int i = levels.size(); i < halvings; i++) {
      level(i);
    }
    return get(levels, halvings, halvings, SRGB8_ALPHA8);
  }

  /** The depth of a see-through layer, counted from the eye. To make one unbinds the samples. */
  public Level layer(int number) {
    return get(layers, number, 0, DEPTH_COMPONENT32F);
  }

  public Level cloudCover() {
    return get(clouds, 0, 1, R8);
  }

  /** One sample of a still. */
  public Level sample() {
    return get(samples, 0, 0, SRGB8_ALPHA8);
  }

  /** The mean of a still's samples, up to the one of this number. */
  public Level mean(int sample) {
    return get(means, sample & 1, 0, RGBA16UI);
  }

  private Level get(List<Level> all, int index, int halvings, int format) {
    while (all.size() <= index) {
      boolean isDepth = format == DEPTH_COMPONENT32F;
      GpuTexture texture =
          new GpuTexture(device, TEXTURE_2D, isDepth || format == RGBA16UI ? NEAREST : LINEAR);
      Framebuffer framebuffer =
          new Framebuffer(
              device.gl, Math.max(width >> halvings, 1), Math.max(height >> halvings, 1));
      device.gl.texStorage2D(TEXTURE_2D, 1, format, framebuffer.width, framebuffer.height);
      framebuffer.attach(isDepth ? DEPTH_ATTACHMENT : COLOR_ATTACHMENT0, texture);
      all.add(new Level(texture, framebuffer));
    }
    return all.get(index);
  }
}
