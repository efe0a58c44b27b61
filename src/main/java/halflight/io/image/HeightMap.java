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

  private short[] withSlopes(boolean repeatsU, boolean repeatsV) {
    short[] texels = new short[4 * values.length];
    for (int y = 0, at = 0; y < height; y++) {
      int row = y * width;
      int above = wrapped(y - 1, height, repeatsV) * width;
      int below = wrapped(y + 1, height, repeatsV) * width;
      for (int x = 0; x < width; x++, at += 4) {
        float left = values[row + wrapped(x - 1, width, repeatsU)];
        float right = values[row + wrapped(x + 1, width, repeatsU)];
        texels[at] = half(values[row + x]);
        texels[at + 1] = half((right - left) * width / 2);
        texels[at + 2] = half((values[below + x] - values[above + x]) * height / 2);
      }
    }
    return texels;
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
            : (Float.floatToIntBits(size) - (112 << 23) + 0x1000) >> 13;
    return (short) (value < 0 ? bits | 0x8000 : bits);
  }
}
