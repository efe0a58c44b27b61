package halflight.io.image;

import halflight.scene.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Heights that are finer than 8 bits.
 *
 * @param values from 0 to 1, in rows from the top
 */
public record HeightMap(int width, int height, float[] values) {
  /** Scaled down; or itself, if it has that size. */
  public HeightMap reduced(int newWidth, int newHeight) {
    if (newWidth == width && newHeight == height) {
      return this;
    }
    if (2 * newWidth == width && 2 * newHeight == height) {
      return halved();
    }
    float[] out = new float[newWidth * newHeight];
    new BoxFilter() {
      @Override
      void add(int texel, double weight) {
        sums[0] += values[texel] * weight;
      }

      @Override
      void put(int texel) {
        out[texel] = (float) sums[0];
      }
    }.run(width, height, newWidth, newHeight);
    return new HeightMap(newWidth, newHeight, out);
  }

  /** As a 16-bit PNG has them: two bytes to a texel, the high one first. */
  public byte[] samples() {
    ByteBuffer samples = ByteBuffer.allocate(2 * values.length);
    for (float value : values) {
      samples.putShort((short) Math.round(65535 * value));
    }
    return samples.array();
  }

  /**
   * Every mipmap, as RGBA half floats: the height, and its rise over a unit of u and of v. WebGL2
   * promises to filter nothing finer, and their 11 bits would show terraces if a shader took the
   * differences itself.
   *
   * @param wrapU as in {@link Texture}
   */
  public List<short[]> mipmaps(int wrapU, int wrapV) {
    List<short[]> levels = new ArrayList<>();
    for (HeightMap level = this; ; ) {
      levels.add(level.withSlopes(wrapU == Texture.REPEAT, wrapV == Texture.REPEAT));
      if (level.values.length == 1) {
        return levels;
      }
      level = level.reduced(Math.max(level.width / 2, 1), Math.max(level.height / 2, 1));
    }
  }

  /** The usual case. For a map of 4,096 pixels, it saves 60 ms of {@link BoxFilter}'s 75. */
  private HeightMap halved() {
    float[] in = values;
    float[] out = new float[in.length / 4];
    for (int y = 0, to = 0; y < height; y += 2) {
      for (int at = y * width, end = at + width; at < end; at += 2) {
        out[to++] = 0.25f * (in[at] + in[at + 1] + in[at + width] + in[at + width + 1]);
      }
    }
    return new HeightMap(width / 2, height / 2, out);
  }

  private short[] withSlopes(boolean repeatsU, boolean repeatsV) {
    short[] texels = new short[4 * values.length];
    for (int y = 0; y < height; y++) {
      putRow(texels, y, repeatsU, repeatsV);
    }
    return texels;
  }

  private void putRow(short[] texels, int y, boolean repeatsU, boolean repeatsV) {
    float[] in = values;
    int row = y * width;
    int above = wrapped(y - 1, height, repeatsV) * width;
    int below = wrapped(y + 1, height, repeatsV) * width;
    float left = in[row + wrapped(-1, width, repeatsU)];
    float pastEnd = in[row + wrapped(width, width, repeatsU)];
    for (int x = 0, at = 4 * row; x < width; x++, at += 4) {
      float here = in[row + x];
      float across = (x + 1 < width ? in[row + x + 1] : pastEnd) - left;
      float down = in[below + x] - in[above + x];
      // Most of a planet's map is sea.
      if (here != 0 || across != 0 || down != 0) {
        texels[at] = half(here);
        texels[at + 1] = half(across * width / 2);
        texels[at + 2] = half(down * height / 2);
      }
      left = here;
    }
  }

  /** One texel past an edge, a mirror and a clamp read the same. */
  private static int wrapped(int at, int size, boolean repeats) {
    return repeats ? (at + size) % size : Math.max(0, Math.min(at, size - 1));
  }

  /** Of a number below 65,504. The JDK has this only from version 20. */
  private static short half(float value) {
    float size = Math.abs(value);
    int bits =
        size < 0x1p-14f
            ? (int) (size * 0x1p24f + 0.5f)
            : (Float.floatToRawIntBits(size) - (112 << 23) + 0x1000) >> 13;
    return (short) (value < 0 ? bits | 0x8000 : bits);
  }
}
