package halflight.render.gl;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.look.param.VectorParam;
import halflight.platform.Gl;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.webgl.WebGLBuffer;

/** A uniform buffer, written member by member in the order of its block, by std140's rules. */
public final class UniformBuffer implements Pool.Resource {
  /** A block of the shaders, with room for {@code words} floats. */
  public record Binding(String name, int point, int words) {}

  public static final Binding FRAME = new Binding("Frame", 0, 176);
  public static final Binding SHADOWS = new Binding("Shadows", 1, 936);
  public static final Binding SCENE = new Binding("Scene", 2, 128);
  public static final Binding MATERIAL = new Binding("Material", 3, 256);
  static final List<Binding> BINDINGS = List.of(FRAME, SHADOWS, SCENE, MATERIAL);

  private final Gl gl;
  private final Binding binding;
  private final WebGLBuffer buffer;
  private final float[] words;
  private final Int32Array asIntegers;
  private int next;

  public UniformBuffer(Gl gl, Binding binding) {
    this.gl = gl;
    this.binding = binding;
    buffer = gl.createBuffer();
    words = new float[binding.words];
    asIntegers = new Int32Array(Float32Array.fromJavaArray(words).getBuffer());
  }

  public void put(double value) {
    words[next++] = (float) value;
  }

  public void put(boolean flag) {
    put(flag ? 1.0 : 0.0);
  }

  public void put(double[] xyz) {
    put(xyz[0], xyz[1], xyz[2]);
  }

  public void put(Vector3f vector, double scale) {
    put(vector.x * scale, vector.y * scale, vector.z * scale);
  }

  public void put(double x, double y, double z) {
    align();
    put(x);
    put(y);
    put(z);
  }

  public void put(Matrix4f matrix) {
    align();
    matrix.get(words, next);
    next += 16;
  }

  /** The struct that {@code Declarations} makes of a group. */
  public void put(Group group, Values values) {
    align();
    for (Param param : group.members()) {
      if (param instanceof NumberParam number) {
        put(values.get(number));
      } else if (param instanceof ColorParam color) {
        put(values.get(color));
      } else if (param instanceof VectorParam vector) {
        for (double channel : values.get(vector)) {
          put(channel);
        }
      } else if (param instanceof ChoiceParam choice) {
        asIntegers.set(next++, values.index(choice));
      }
    }
  }

  /** Vectors and structs start on a multiple of four words. */
  public void align() {
    next = (next + 3) & ~3;
  }

  /** Sends what was written, and starts again from the first member. */
  public void upload() {
    bind();
    gl.bufferData(UNIFORM_BUFFER, asIntegers, DYNAMIC_DRAW);
    next = 0;
  }

  public void bind() {
    gl.bindBufferBase(UNIFORM_BUFFER, binding.point, buffer);
  }

  @Override
  public void free() {
    gl.deleteBuffer(buffer);
  }
}
