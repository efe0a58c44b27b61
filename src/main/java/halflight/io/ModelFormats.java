package halflight.io;

import halflight.io.fbx.FbxFormat;
import halflight.io.file.Bytes;
import halflight.io.file.FilePaths;
import halflight.io.file.NamedBytes;
import halflight.io.format.ModelFormat;
import halflight.io.format.SceneReader;
import halflight.io.gltf.GltfFormat;
import halflight.io.obj.ObjFormat;
import halflight.io.scan.PlyFormat;
import halflight.io.scan.StlFormat;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The formats that can be read, and why a file is in none of them. */
public final class ModelFormats {
  /** The extensions of unsupported model formats, which the user can convert. */
  private static final List<String> FOREIGN =
      List.of(
          "usd", "usda", "usdc", "usdz", "blend", "blend1", "max", "ma", "mb", "c4d", "ztl", "zpr",
          "dae", "3ds", "abc", "3mf", "skp", "step", "stp", "iges", "igs", "lwo", "lxo", "hip",
          "x3d", "wrl", "3dm", "dwg", "dxf", "spp", "drc", "off", "pmx", "uasset");

  private static final List<String> OTHER_ARCHIVES =
      List.of("rar", "7z", "tar", "gz", "tgz", "unitypackage");

  private static final String CONVERT =
      "this format cannot be read. Export a GLB instead: in Blender, open or import the"
          + " file, then choose File > Export > glTF 2.0";

  final List<ModelFormat> all;

  private final boolean readsFbx;

  /** {@code fbx} is null in a script that lacks that reader. */
  public ModelFormats(@Nullable SceneReader fbx) {
    all =
        List.of(
            new GltfFormat(),
            new ObjFormat(),
            new FbxFormat(fbx),
            new PlyFormat(),
            new StlFormat());
    readsFbx = fbx != null;
  }

  /** Whether a file must be left to the script that has the FBX reader. */
  public boolean lacksReaderOf(NamedBytes file) {
    return !readsFbx && FbxFormat.isFbx(file.bytes());
  }

  /** By its extension or its signature. */
  boolean isModel(NamedBytes file) {
    return first(format -> isNamedAs(format, file) || format.hasSignature(file.bytes())) != null;
  }

  /** USDZ and 3MF are zips too, but not of side files. */
  static boolean isForeign(NamedBytes file) {
    return FOREIGN.contains(FilePaths.extension(file.name()));
  }

  /**
   * What a file holds counts for more than its name.
   *
   * @throws BadInputException if it is plainly no model
   */
  ModelFormat of(NamedBytes file) {
    ModelFormat named = first(format -> isNamedAs(format, file));
    ModelFormat found =
        named != null && named.resembles(file.bytes())
            ? named
            : first(format -> format.resembles(file.bytes()));
    if (found != null) {
      return found;
    }
    String cause = causeByContent(file.bytes());
    cause = cause != null ? cause : causeByName(file);
    if (cause != null || named == null) {
      throw new BadInputException(
          cause != null ? cause : "it is not a model; " + expected() + ", or a zip that holds one");
    }
    return named;
  }

  /** Why a file that the user may have meant for the model cannot be read; null for any other. */
  static @Nullable String causeByName(NamedBytes file) {
    if (OTHER_ARCHIVES.contains(FilePaths.extension(file.name()))) {
      return "only zip archives can be read; unpack it first";
    }
    return isForeign(file) ? CONVERT : null;
  }

  String expected() {
    List<String> extensions = new ArrayList<>();
    all.forEach(format -> extensions.addAll(format.extensions()));
    String last = extensions.remove(extensions.size() - 1);
    return "expected a ." + String.join(", .", extensions) + " or ." + last + " file";
  }

  private static @Nullable String causeByContent(byte[] bytes) {
    int first = Bytes.firstLetter(bytes);
    if (first < 0) {
      return "the file is empty";
    } else if (first == '<') {
      return markupCause(
          Bytes.text(bytes, 0, Math.min(bytes.length, 2048)).toLowerCase(Locale.ROOT));
    } else if (Bytes.matches(bytes, 0, "version https://git-lfs")) {
      return "it is a Git LFS pointer, not a model; run git lfs pull";
    } else if (Bytes.matches(bytes, 0, "ÿþ") || Bytes.matches(bytes, 0, "þÿ")) {
      return "it is UTF-16 text; save it as UTF-8";
    }
    return Bytes.matches(bytes, 0, "BLENDER") ? CONVERT : null;
  }

  private static String markupCause(String start) {
    if (start.contains("<html") || start.contains("<!doctype html") || start.contains("<body")) {
      return "it is an HTML page, not a model; the download may have failed";
    } else if (start.contains("<collada") || start.contains("<x3d")) {
      return CONVERT;
    }
    return start.contains("<svg") ? "it is an SVG drawing, not a model" : "it is XML, not a model";
  }

  private static boolean isNamedAs(ModelFormat format, NamedBytes file) {
    return format.extensions().contains(FilePaths.extension(file.name()));
  }

  private @Nullable ModelFormat first(Predicate<ModelFormat> test) {
    for (ModelFormat format : all) {
      if (test.test(format)) {
        return format;
      }
    }
    return null;
  }
}
