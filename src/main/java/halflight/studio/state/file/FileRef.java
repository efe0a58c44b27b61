package halflight.studio.state.file;

import halflight.studio.text.Paths;

/**
 * One of the user's files. It is known by its content, so two may share a path.
 *
 * @param hash the SHA-256 of its bytes, in hexadecimal
 */
public record FileRef(String path, int size, String hash) {
  public String name() {
    return Paths.fileName(path);
  }

  public FileRef at(String otherPath) {
    return new FileRef(otherPath, size, hash);
  }

  /** A model still loads without a texture or an MTL file, but not without a buffer. */
  public boolean isOptional() {
    return FileKind.of(path).isImage() || Paths.extension(path).equals("mtl");
  }
}
