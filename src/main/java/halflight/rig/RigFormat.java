package halflight.rig;

import halflight.scene.Affine;
import halflight.scene.Attribute;
import halflight.scene.Bounds;
import halflight.scene.Clip;
import halflight.scene.FloatAttribute;
import halflight.scene.Geometry;
import halflight.scene.Node;
import halflight.scene.Transform;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A rig as bytes. The viewer's own script carries them unread, from a worker or from a built-in
 * model's file to {@code rig.js}. They are trusted, so users' files never come here.
 */
@SuppressWarnings("EnumOrdinal") // One build both writes and reads the bytes.
public final class RigFormat {
  private ByteBuffer bytes;

  private RigFormat(ByteBuffer bytes) {
    this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * With {@code isMeshBound}, the vertices' positions and normals are the mesh's, and are left out.
   */
  public static byte[] write(Rig rig, boolean isMeshBound) {
    RigVertices vertices = rig.vertices();
    int words = 8 * vertices.count() + 2 * vertices.joints().length + 7 * vertices.morphs().length;
    RigFormat out = new RigFormat(ByteBuffer.allocate(4 * words + (1 << 20)));
    out.put(rig.nodes(), out::putNode);
    out.put(rig.joints(), joint -> out.put(joint.node()).put(joint.outer().m).put(joint.inner().m));
    out.put(rig.morphs(), morph -> out.put(morph.name()).put(morph.node()).put(morph.target()));
    out.put(isMeshBound ? new float[0] : vertices.positions());
    out.put(isMeshBound ? new float[0] : vertices.normals());
    out.put(lengths(vertices.influenceStarts())).put(vertices.joints()).put(vertices.weights());
    out.put(lengths(vertices.offsetStarts())).put(vertices.morphs()).put(vertices.offsets());
    out.put(rig.hull());
    out.put(rig.clips(), out::putClip);
    byte[] written = new byte[out.bytes.position()];
    out.bytes.rewind().get(written);
    return written;
  }

  /** {@code positions} and {@code normals} are the mesh's. */
  public static Rig read(byte[] written, float[] positions, float[] normals) {
    RigFormat in = new RigFormat(ByteBuffer.wrap(written));
    return new Rig(
        in.list(in::node),
        in.list(
            () -> new Rig.Joint(in.integer(), new Affine(in.doubles()), new Affine(in.doubles()))),
        in.list(() -> new Rig.Morph(in.text(), in.integer(), in.integer())),
        new RigVertices(
            in.floatsOr(positions),
            in.floatsOr(normals),
            starts(in.integers()),
            in.integers(),
            in.floats(),
            starts(in.integers()),
            in.integers(),
            in.floats()),
        in.integers(),
        in.list(in::clip));
  }

  private void putNode(Node node) {
    Transform own = node.transform();
    put(node.name()).put(node.parent());
    put(own.translation()).put(own.rotation()).put(own.scale()).put(own.matrix());
    put(node.morphWeights());
  }

  private Node node() {
    return new Node(
        text(),
        integer(),
        new Transform(doubles(), doubles(), doubles(), doubles()),
        true,
        Geometry.EMPTY,
        Node.NONE,
        doubles(),
        List.of());
  }

  private void putClip(Rig.MeasuredClip measured) {
    put(measured.clip().name());
    put(
        measured.clip().channels(),
        channel -> {
          put(channel.node()).put(channel.property().ordinal());
          put(channel.interpolation().ordinal()).put(channel.times()).put(channel.values());
        });
    put(new double[] {measured.clip().duration()});
    put(measured.bounds().center()).put(measured.bounds().size());
    put(measured.boundsInPlace().center()).put(measured.boundsInPlace().size());
    put(new double[] {measured.travel()});
  }

  private Rig.MeasuredClip clip() {
    return new Rig.MeasuredClip(
        new Clip(text(), list(this::channel), doubles()[0]),
        new Bounds(doubles(), doubles()),
        new Bounds(doubles(), doubles()),
        doubles()[0]);
  }

  private Clip.Channel channel() {
    return new Clip.Channel(
        integer(),
        Clip.Property.values()[integer()],
        Clip.Interpolation.values()[integer()],
        new FloatAttribute(floats(), integer()),
        new FloatAttribute(floats(), integer()));
  }

  /** The lengths of runs compress far better than their starts. */
  private static int[] lengths(int[] starts) {
    int[] lengths = new int[starts.length - 1];
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = starts[i + 1] - starts[i];
    }
    return lengths;
  }

  private static int[] starts(int[] lengths) {
    int[] starts = new int[lengths.length + 1];
    for (int i = 0; i < lengths.length; i++) {
      starts[i + 1] = starts[i] + lengths[i];
    }
    return starts;
  }

  private <T> void put(List<T> items, Consumer<T> putItem) {
    put(items.size());
    items.forEach(putItem);
  }

  private RigFormat put(int integer) {
    room(4).putInt(integer);
    return this;
  }

  private RigFormat put(String text) {
    put(text.length());
    for (int i = 0; i < text.length(); i++) {
      put(text.charAt(i));
    }
    return this;
  }

  private RigFormat put(Attribute numbers) {
    return put(numbers.toFloats(numbers.width)).put(numbers.width);
  }

  private RigFormat put(int[] values) {
    put(values.length).room(4 * values.length).asIntBuffer().put(values);
    return skip(4 * values.length);
  }

  private RigFormat put(float[] values) {
    put(values.length).room(4 * values.length).asFloatBuffer().put(values);
    return skip(4 * values.length);
  }

  private RigFormat put(double[] values) {
    put(values.length);
    for (double value : values) {
      room(8).putDouble(value);
    }
    return this;
  }

  private ByteBuffer room(int length) {
    if (bytes.remaining() < length) {
      ByteBuffer larger = ByteBuffer.allocate(bytes.capacity() * 3 / 2 + length);
      bytes = larger.order(ByteOrder.LITTLE_ENDIAN).put(bytes.flip());
    }
    return bytes;
  }

  private RigFormat skip(int length) {
    bytes.position(bytes.position() + length);
    return this;
  }

  private <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    for (int left = integer(); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }

  private int integer() {
    return bytes.getInt();
  }

  private String text() {
    char[] letters = new char[integer()];
    for (int i = 0; i < letters.length; i++) {
      letters[i] = (char) integer();
    }
    return new String(letters);
  }

  private int[] integers() {
    int[] values = new int[integer()];
    bytes.asIntBuffer().get(values);
    skip(4 * values.length);
    return values;
  }

  private float[] floats() {
    float[] values = new float[integer()];
    bytes.asFloatBuffer().get(values);
    skip(4 * values.length);
    return values;
  }

  private float[] floatsOr(float[] ofMesh) {
    float[] values = floats();
    return values.length == 0 ? ofMesh : values;
  }

  private double[] doubles() {
    double[] values = new double[integer()];
    for (int i = 0; i < values.length; i++) {
      values[i] = bytes.getDouble();
    }
    return values;
  }
}
