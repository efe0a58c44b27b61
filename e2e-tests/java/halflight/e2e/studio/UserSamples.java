package halflight.e2e.studio;

import com.microsoft.playwright.options.FilePayload;
import halflight.e2e.support.StudioPage;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Small files of a user's, whose names collide as those from download sites do. */
final class UserSamples {
  static final int RED = 0xffff0000;
  static final int GREEN = 0xff00ff00;
  static final int BLUE = 0xff0000ff;

  private UserSamples() {}

  /** {@code scene.gltf}, {@code scene.bin} and {@code skin.png}: a triangle with one named part. */
  static FilePayload[] gltf(String part, float height, int color) {
    ByteBuffer data = ByteBuffer.allocate(60).order(ByteOrder.LITTLE_ENDIAN);
    data.asFloatBuffer().put(new float[] {-1, 0, 0, 1, 0, 0, 0, height, 0, 0, 0, 1, 0, 0, 1});
    String json =
        """
        {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0, "name": null}], "scenes": [{"nodes": [0]}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
         "materials": [{"name": "%s", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
         "textures": [{"source": 0}], "images": [{"uri": "skin.png"}],
         "buffers": [{"uri": "scene.bin", "byteLength": 60}],
         "bufferViews": [{"buffer": 0, "byteLength": 60}],
         "accessors": [
           {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
           {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"}]}"""
            .formatted(part);
    return new FilePayload[] {
      StudioPage.file("scene.gltf", json),
      new FilePayload("scene.bin", "", data.array()),
      StudioPage.image("skin.png", color)
    };
  }

  static FilePayload cutShort(FilePayload file) {
    return new FilePayload(file.name, file.mimeType, Arrays.copyOf(file.buffer, 30));
  }

  static FilePayload zip(String name, FilePayload... files) {
    List<NamedBytes> entries =
        Stream.of(files).map(file -> new NamedBytes(file.name, file.buffer)).toList();
    return new FilePayload(name, "", ZipWriter.write(entries));
  }

  /** Waits until the surface at a share of the view's width is mostly of this colour. */
  static void awaitColor(StudioPage studio, double across, int color) {
    int channel = List.of(RED, GREEN, BLUE).indexOf(color);
    studio.await(
        "el.pick(el.clientWidth * %s, el.clientHeight / 2)?.color.every((c, i) => (c > 0.02) === (i === %d))"
            .formatted(across, channel));
  }
}
