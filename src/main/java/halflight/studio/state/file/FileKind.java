package halflight.studio.state.file;

import halflight.studio.text.Delimited;
import halflight.studio.text.Paths;

/** What a user's file is for, going by its name. */
public enum FileKind {
  MODEL("glb gltf vrm obj fbx ply stl"),
  /** Of use only beside a model. */
  SIDE_FILE("bin mtl"),
  IMAGE("png jpg jpeg webp avif gif bmp svg"),
  /** A browser cannot decode it, though a model's reader may. */
  OTHER_IMAGE("tga tif tiff dds ktx2"),
  PANORAMA("hdr exr"),
  ZIP("zip"),
  JSON("json"),
  /** A model or an archive that must be converted first. */
  FOREIGN("blend blend1 usd usda usdc usdz max ma mb c4d ztl zpr abc dae 3ds 3mf skp rar 7z"),
  /** What lies in an artist's folder, often large, and is of no use here. */
  SOURCE("psd spp kra xcf mp4 mov"),
  OTHER("");

  private final String extensions;

  FileKind(String extensions) {
    this.extensions = extensions;
  }

  public static FileKind of(String path) {

    for (FileKind kind : values()) {
      if (Delimited.split(kind.extensions, " ").contains(Paths.extension(path))) {
        return kind;
      }
    }
    return OTHER;
  }

  public boolean isImage() {
    return this == IMAGE || this == OTHER_IMAGE;
  }
}
