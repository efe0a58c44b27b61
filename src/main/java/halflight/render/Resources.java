package halflight.render;

import halflight.look.param.RampParam;
import halflight.look.param.Values;
import halflight.look.technique.Technique;
import halflight.mesh.Model;
import halflight.platform.Deadline;
import halflight.platform.Gl;
import halflight.shading.ShaderText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLTexture;

/** One stage's holds on the meshes, textures and programs that all of a context's stages share. */
final class Resources {
  /** What the stages of one context have in common. */
  record Shared(
      Gl gl,
      UnaryOperator<String> shaderFiles,
      Pool data,
      Pool programs,
      CompileFence backlog,
      int anisotropy) {}

  /** What a program is specialised to, beside its two files. */
  record Variant(Technique technique, String layer, Traits traits, Lighting lighting) {}

  private record GpuTexture(Gl gl, WebGLTexture texture, List<Runnable> steps)
      implements Pool.Resource {
    @Override
    public void free() {
      gl.deleteTexture(texture);
    }
  }

  /** The most that one step of an upload sends. */
  static final int STEP_BYTES = 1 << 22;

  final Gl gl;
  final CompileFence backlog;

  /** Whether programs take the environment from the user's panorama. */
  boolean hasPanorama;

  private final Shared shared;
  private final List<Pool.Resource> holds = new ArrayList<>();

  /** What is left to upload of each mesh and texture that is held. */
  private final List<List<Runnable>> uploads = new ArrayList<>();

  private @Nullable Object lastRamp;
  private @Nullable WebGLTexture lastRampTexture;

  Resources(Shared shared) {
    this.shared = shared;
    gl = shared.gl;
    backlog = shared.backlog;
  }

  /** A new set of holds, for a job that ends before the stage does. */
  Resources another() {
    return new Resources(shared);
  }

  GpuMesh mesh(Model model) {
    GpuMesh mesh =
        shared.data.hold(model.mesh().indices(), () -> new GpuMesh(gl, model.mesh()), holds);
    mesh.setBake(model.bake());
    uploads.add(mesh.steps);
    return mesh;
  }

  WebGLTexture map(MapImage image) {
    return texture(image, steps -> image.upload(gl, shared.anisotropy, steps));
  }

  @SuppressWarnings("ReferenceEquality") // Parts mostly share one ramp, which is slow to hash.
  WebGLTexture ramp(Values values, RampParam ramp) {
    if (lastRampTexture == null || lastRamp != values.json(ramp)) {
      lastRamp = values.json(ramp);
      lastRampTexture = texture(lastRamp, steps -> RampTexture.upload(gl, values.ramp(ramp)));
    }
    return lastRampTexture;
  }

  /** Starts to compile a program of two files in {@code shaders/passes}, unless it exists. */
  Program program(String vertex, String fragment, Variant variant) {
    // Each part asks, so the key is short, and text is made only for a program that is new.
    String technique = variant.technique.params().name();
    return shared.programs.hold(
        vertex
            + fragment
            + technique
            + variant.layer
            + variant.traits.key()
            + hasPanorama
            + variant.lighting.key(),
        () -> {
          String constants = variant.traits.constants() + variant.lighting.constants();
          Program program =
              new Program(gl, constants, text(vertex, variant), text(fragment, variant));
          backlog.note();
          return program;
        },
        holds);
  }

  UniformBlock block(UniformBlock.Binding binding) {
    UniformBlock block = new UniformBlock(gl, binding);
    holds.add(block);
    return block;
  }

  /** Sends what there is time for, and says whether that was the last. */
  boolean upload(Deadline deadline) {
    for (List<Runnable> steps : uploads) {
      while (!steps.isEmpty()) {
        if (deadline.hasPassed()) {
          return false;
        }
        steps.remove(0).run();
      }
    }
    return true;
  }

  void release() {
    for (Pool.Resource hold : holds) {
      hold.free();
    }
    holds.clear();
    shared.data.sweep();
    shared.programs.sweep();
  }

  private WebGLTexture texture(Object key, Function<List<Runnable>, WebGLTexture> upload) {
    List<Runnable> steps = new ArrayList<>();
    GpuTexture held =
        shared.data.hold(key, () -> new GpuTexture(gl, upload.apply(steps), steps), holds);
    uploads.add(held.steps);
    return held.texture;
  }

  private ShaderText text(String file, Variant variant) {
    ShaderText text =
        new ShaderText(shared.shaderFiles).withTechnique(variant.technique, variant.layer);
    if (hasPanorama && file.endsWith(".frag")) {
      text.include("passes/panorama.glsl");
    }
    return text.include("passes/" + file);
  }
}
