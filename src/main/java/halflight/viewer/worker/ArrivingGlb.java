package halflight.viewer.worker;

import halflight.io.file.Bytes;
import halflight.io.file.ModelFiles;
import halflight.io.gltf.GltfReader;
import halflight.io.gltf.SimpleGlb;
import halflight.io.gltf.document.GltfDocument;
import halflight.mesh.Model;
import halflight.mesh.SceneMerger;
import halflight.platform.JsJson;
import halflight.scene.Scene;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A GLB that is being fetched. Most have their images last, so the mesh need not wait for those.
 */
public final class ArrivingGlb {
  /** Of the file and of its two chunks. */
  private static final int HEADER_BYTES = 28;

  /** Null until all its accessors have come. Its images are not whole. */
  private static @Nullable Model early;

  private static byte[] bytes = new byte[0];
  private static int received;

  /** How many bytes the next step waits for. */
  private static int needed;

  private ArrivingGlb() {}

  public static void add(byte[] piece) {
    if (received == 0 && piece.length > HEADER_BYTES) {
      bytes = new byte[Math.max(Math.min(Bytes.integer(piece, 8, 4), Source.SMALL_GLB_BYTES), 0)];
      needed = HEADER_BYTES + Bytes.integer(piece, 12, 4);
    }
    received += piece.length;
    if (received < bytes.length) {
      System.arraycopy(piece, 0, bytes, received - piece.length, piece.length);
      if (received >= needed) {
        advance();
      }
    }
  }

  /** Takes the mesh that was merged from the file's pieces, if there is one. */
  static Model modelOf(GltfDocument document, ModelFiles files) {
    Scene scene = new GltfReader(document, new BrowserViews() {}, new ArrayList<>()).read();
    return early == null
        ? SceneMerger.merge(scene, files)
        : new Model(
            early.mesh(),
            SceneMerger.parts(scene),
            early.bake(),
            early.size(),
            early.triangles(),
            early.warnings(),
            files,
            early.look(),
            early.rig());
  }

  private static void advance() {
    needed = bytes.length;
    try {
      GltfDocument document = SimpleGlb.open(bytes, JsJson::parse);
      if (document != null) {
        int end = document.accessorsEnd();
        if (received < end) {
          needed = end;
        } else {
          early = modelOf(document, ModelFiles.NONE);
        }
      }
    } catch (RuntimeException e) {
      // The whole file is read again, and is refused then.
    }
  }
}
