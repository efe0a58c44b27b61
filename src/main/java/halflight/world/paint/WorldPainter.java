package halflight.world.paint;

import static org.teavm.jso.webgl.WebGL2RenderingContext.PACK_ROW_LENGTH;
import static org.teavm.jso.webgl.WebGL2RenderingContext.RGB16F;
import static org.teavm.jso.webgl.WebGL2RenderingContext.RGBA16F;
import static org.teavm.jso.webgl.WebGL2RenderingContext.RGBA32F;
import static org.teavm.jso.webgl.WebGLRenderingContext.CLAMP_TO_EDGE;
import static org.teavm.jso.webgl.WebGLRenderingContext.COLOR_ATTACHMENT0;
import static org.teavm.jso.webgl.WebGLRenderingContext.FLOAT;
import static org.teavm.jso.webgl.WebGLRenderingContext.FRAMEBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.LINEAR;
import static org.teavm.jso.webgl.WebGLRenderingContext.NEAREST;
import static org.teavm.jso.webgl.WebGLRenderingContext.RENDERBUFFER;
import static org.teavm.jso.webgl.WebGLRenderingContext.RGB;
import static org.teavm.jso.webgl.WebGLRenderingContext.RGBA;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE0;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_2D;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_CUBE_MAP;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MAG_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_MIN_FILTER;
import static org.teavm.jso.webgl.WebGLRenderingContext.TEXTURE_WRAP_S;
import static org.teavm.jso.webgl.WebGLRenderingContext.TRIANGLES;
import static org.teavm.jso.webgl.WebGLRenderingContext.UNSIGNED_BYTE;

import halflight.look.GeneratedMaps;
import halflight.look.World;
import halflight.look.param.Ramp;
import halflight.look.param.RampParam;
import halflight.look.param.Values;
import halflight.platform.Gl;
import halflight.render.gl.UniformBuffer;
import halflight.shading.Declarations;
import halflight.world.Geography;
import halflight.world.Storms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGLRenderbuffer;

/** Paints bands of a world's maps, in a context of its own, and reads them back. */
public final class WorldPainter {
  /** The most that one draw covers: few enough texels for a slow GPU's watchdog. */
  public static final int TILE_HEIGHT = 128;

  private static final int TILE_WIDTH = 2048;
  private static final int RGBA8 = 0x8058;
  private static final int TARGETS = 4;
  private static final int RAMP_WIDTH = 256;

  /** By texture unit. The last is the only one that is no cube map. */
  private static final List<String> SAMPLERS =
      List.of("uLand", "uWater", "uSources", "uMouths", "uRamps");

  private final Gl gl;
  private final UnaryOperator<String> shaders;
  private final UniformBuffer uniforms;
  private final Map<String, PaintProgram> programs = new LinkedHashMap<>();
  private @Nullable Values uploadedValues;
  private @Nullable Geography uploaded;

  /** {@code shaders} gives the text at a path under {@code shaders/}. */
  public WorldPainter(UnaryOperator<String> shaders) {
    Gl context = context();
    if (context == null) {
      throw new IllegalStateException("this browser has no WebGL2 in a worker");
    }
    gl = context;
    this.shaders = shaders;
    uniforms = new UniformBuffer(gl, UniformBuffer.MATERIAL);
    gl.bindFramebuffer(FRAMEBUFFER, gl.createFramebuffer());
    for (int i = 0; i < TARGETS; i++) {
      WebGLRenderbuffer target = gl.createRenderbuffer();
      gl.bindRenderbuffer(RENDERBUFFER, target);
      gl.renderbufferStorage(RENDERBUFFER, RGBA8, TILE_WIDTH, TILE_HEIGHT);
      gl.framebufferRenderbuffer(FRAMEBUFFER, COLOR_ATTACHMENT0 + i, RENDERBUFFER, target);
    }
    for (int unit = 0; unit < SAMPLERS.size(); unit++) {
      int target = unit < 4 ? TEXTURE_CUBE_MAP : TEXTURE_2D;
      // Rivers need 32 bits, which WebGL2 need not filter.
      int filter = unit == 2 || unit == 3 ? NEAREST : LINEAR;
      gl.activeTexture(TEXTURE0 + unit);
      gl.bindTexture(target, gl.createTexture());
      gl.texParameteri(target, TEXTURE_MIN_FILTER, filter);
      gl.texParameteri(target, TEXTURE_MAG_FILTER, filter);
      gl.texParameteri(target, TEXTURE_WRAP_S, CLAMP_TO_EDGE);
    }
  }

  /** Once it is, it paints nothing, and a new painter must take over. */
  public boolean isLost() {
    return gl.isContextLost();
  }

  /**
   * Paints the {@link #TILE_HEIGHT} rows from {@code top} of maps that are {@code width} wide.
   *
   * @param geography built; null for a gas giant
   * @param bands where those rows go, as RGBA, for each of {@link GeneratedMaps#slots}. Height has
   *     its high byte in red and its low byte in green
   */
  public void paint(
      Values world, @Nullable Geography geography, int width, int top, List<Int8Array> bands) {
    if (world != uploadedValues) {
      uploadedValues = world;
      uniforms.put(World.PARAMS, world);
      uniforms.upload();
      uploadRamps(world);
    }
    if (geography == null) {
      draw("gas", world, width, top, bands, 0, 1);
    } else {
      upload(geography);
      draw("rocky", world, width, top, bands, 0, TARGETS);
      draw("clouds", world, width, top, bands, TARGETS, 1);
    }
  }

  private void draw(
      String name, Values world, int width, int top, List<Int8Array> bands, int first, int count) {
    PaintProgram program =
        programs.computeIfAbsent(name, unused -> new PaintProgram(gl, shaders, name));
    program.use();
    for (int unit = 0; unit < SAMPLERS.size(); unit++) {
      gl.uniform1i(program.location(SAMPLERS.get(unit)), unit);
    }
    gl.uniform1i(program.location("uSeed"), (int) world.get(World.SEED));
    gl.uniform1f(program.location("uTexel"), (float) (2 * Math.PI / width));
    gl.uniform4fv(program.location("uStorms"), Float32Array.fromJavaArray(Storms.of(world)));
    int[] targets = new int[count];
    for (int i = 0; i < count; i++) {
      targets[i] = COLOR_ATTACHMENT0 + i;
    }
    gl.drawBuffers(targets);
    gl.pixelStorei(PACK_ROW_LENGTH, width);
    for (int left = 0; left < width; left += TILE_WIDTH) {
      int columns = Math.min(TILE_WIDTH, width - left);
      gl.viewport(0, 0, columns, TILE_HEIGHT);
      gl.uniform2f(program.location("uCorner"), left, top);
      gl.drawArrays(TRIANGLES, 0, 3);
      for (int i = 0; i < count; i++) {
        Int8Array band = bands.get(first + i);
        Uint8Array into =
            new Uint8Array(
                band.getBuffer(), band.getByteOffset() + 4 * left, band.getLength() - 4 * left);
        gl.readBuffer(COLOR_ATTACHMENT0 + i);
        gl.readPixels(0, 0, columns, TILE_HEIGHT, RGBA, UNSIGNED_BYTE, into);
      }
    }
  }

  private void upload(Geography geography) {
    if (geography != uploaded) {
      uploaded = geography;
      uploadCube(0, RGBA16F, geography.side, geography.landTexels());
      uploadCube(1, RGBA16F, geography.side, geography.waterTexels());
      uploadCube(2, RGBA32F, geography.side, geography.sourceTexels());
      uploadCube(3, RGBA32F, geography.side, geography.mouthTexels());
    }
  }

  private void uploadCube(int unit, int format, int side, float[] texels) {
    gl.activeTexture(TEXTURE0 + unit);
    int floats = 4 * side * side;
    for (int face = 0; face < 6; face++) {
      Float32Array view =
          new Float32Array(
              Float32Array.fromJavaArray(texels).getBuffer(), 4 * floats * face, floats);
      gl.texImage2D(
          TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, format, side, side, 0, RGBA, FLOAT, view);
    }
  }

  private void uploadRamps(Values world) {
    List<RampParam> ramps = Declarations.ramps(World.PARAMS);
    float[] texels = new float[3 * RAMP_WIDTH * ramps.size()];
    for (int row = 0; row < ramps.size(); row++) {
      Ramp ramp = world.ramp(ramps.get(row));
      for (int i = 0; i < 3 * RAMP_WIDTH; i++) {
        int column = i / 3;
        texels[3 * RAMP_WIDTH * row + i] =
            (float) ramp.at(2.0 * column / (RAMP_WIDTH - 1) - 1, i % 3);
      }
    }
    gl.activeTexture(TEXTURE0 + SAMPLERS.size() - 1);
    Float32Array view = Float32Array.fromJavaArray(texels);
    gl.texImage2D(TEXTURE_2D, 0, RGB16F, RAMP_WIDTH, ramps.size(), 0, RGB, FLOAT, view);
  }

  @JSBody(
      script =
          "return new OffscreenCanvas(1, 1).getContext('webgl2', {antialias: false, depth: false});")
  private static native @Nullable Gl context();
}
