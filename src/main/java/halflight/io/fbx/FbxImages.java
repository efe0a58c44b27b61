package halflight.io.fbx;

import halflight.io.fbx.document.FbxDocument;
import halflight.io.fbx.document.FbxObject;
import halflight.io.fbx.document.FbxRecord;
import halflight.io.file.FilePaths;
import halflight.io.file.NamedBytes;
import halflight.io.format.ReadContext;
import halflight.io.image.ImageSize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The images of a file's textures, embedded or beside it. */
final class FbxImages {
  private final FbxDocument file;

  /** By path. An image that is used twice is embedded once, with either use. */
  private final Map<String, FbxRecord> embedded = new HashMap<>();

  private final Map<String, NamedBytes> taken = new HashMap<>();

  FbxImages(FbxDocument file) {
    this.file = file;
    for (FbxObject video : file.all("Video", "")) {
      FbxRecord content = video.data.child("Content");
      if (content.value(0) instanceof byte[] bytes
          ? bytes.length > 0
          : !content.text(0).isEmpty()) {
        embedded.putIfAbsent(ownPath(video), content);
      }
    }
  }

  /** An embedded one goes by its clip's path. It is empty for a texture that only wraps others. */
  String path(FbxObject texture) {
    String path = ownPath(texture);
    for (FbxObject video : texture.connected("Video", "")) {
      path = path.isEmpty() || embedded.containsKey(ownPath(video)) ? ownPath(video) : path;
    }
    return path;
  }

  List<String> sideFiles() {
    List<String> paths = new ArrayList<>();
    for (FbxObject texture : file.all("Texture", "")) {
      String path = path(texture);
      if (!path.isEmpty() && !embedded.containsKey(path)) {
        paths.add(path);
      }
    }
    return paths;
  }

  /** It is empty, with a warning, if it cannot be had. */
  NamedBytes take(String path, ReadContext context) {
    NamedBytes image = taken.get(path);
    if (image == null) {
      FbxRecord content = embedded.get(path);
      image =
          content == null
              ? context.files().takeImage(path, context.warnings()::add)
              : new NamedBytes(label(path), decode(content, path, context));
      ImageSize.checkSize(image.bytes(), image.name());
      taken.put(path, image);
    }
    return image;
  }

  /**
   * The last name, which tells nothing of the artist's folders, unless another image has it too.
   */
  private String label(String path) {
    String label = FilePaths.lastName(path);
    for (NamedBytes other : taken.values()) {
      label = other.name().equals(label) ? label + " " + taken.size() : label;
    }
    return label;
  }

  /** A text file has it in pieces of base 64. */
  private static byte[] decode(FbxRecord content, String path, ReadContext context) {
    if (content.value(0) instanceof byte[] bytes) {
      return bytes;
    }
    List<byte[]> pieces = new ArrayList<>();
    int length = 0;
    for (int i = 0; i < content.values().size(); i++) {
      byte[] piece = context.platform().fromBase64(content.text(i));
      if (piece == null) {
        context.warnings().add("The texture " + path + " is left out: it is not base 64");
        return new byte[0];
      }
      pieces.add(piece);
      length += piece.length;
    }
    byte[] whole = new byte[length];
    int at = 0;
    for (byte[] piece : pieces) {
      System.arraycopy(piece, 0, whole, at, piece.length);
      at += piece.length;
    }
    return whole;
  }

  /** The maps of 3ds Max's shader graphs have it as a property. */
  private static String ownPath(FbxObject object) {
    for (String key : List.of("RelativeFilename", "FileName", "Filename")) {
      if (!object.data.child(key).text(0).isEmpty()) {
        return object.data.child(key).text(0);
      }
    }
    for (String key : object.properties.keySet()) {
      if (key.toLowerCase(Locale.ROOT).endsWith("|filename")) {
        return object.text(key);
      }
    }
    return "";
  }
}
