package halflight.mesh.read;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipReader;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Which of a load's files, or of those in its zips, is the model, and in what format. */
final class ModelChoice {
  private static final String READABLE = " glb gltf vrm obj ";
  private static final String FOREIGN =
      " fbx usd usda usdc usdz blend blend1 max ma mb c4d ztl zpr dae 3ds abc stl ply 3mf skp step"
          + " stp iges igs lwo lxo hip x3d wrl 3dm dwg dxf spp drc off pmx uasset ";
  private static final String OTHER_ARCHIVES = " rar 7z tar gz tgz unitypackage ";

  /** Download sites put the upload's own zip in theirs. */
  private static final int MAX_ZIP_DEPTH = 3;

  /** With each zip replaced by what it holds. */
  final List<NamedBytes> files = new ArrayList<>();

  final NamedBytes model;

  /** For each of those: the names of the zips that it is in, outermost first, and then its own. */
  private final IdentityHashMap<NamedBytes, List<String>> chains = new IdentityHashMap<>();

  private double bytes;

  ModelChoice(List<NamedBytes> given) {
    if (given.isEmpty()) {
      throw new BadInputException("there is no file to load");
    }
    for (NamedBytes file : given) {
      add(file, List.of());
    }
    try {
      Limits.checkBytes(bytes);
    } catch (BadInputException e) {
      throw e.in(given.get(0).name());
    }
    NamedBytes first = null;
    for (NamedBytes file : files) {
      first = first == null && isModel(file) ? file : first;
    }
    model = first != null ? first : unnamedModel(given);
  }

  /** The given file that one of the files is, or is in. */
  String origin(NamedBytes file) {
    return chain(file).get(0);
  }

  /** A refusal of one of the files, naming it and any zips that it is in. */
  BadInputException refusal(BadInputException cause, NamedBytes file) {
    return cause.in(String.join(": ", chain(file)));
  }

  private List<String> chain(NamedBytes file) {
    return chains.getOrDefault(file, List.of(file.name()));
  }

  @SuppressWarnings("ReferenceEquality") // Two files may be alike in all but identity.
  void warnOfOthers(ModelBuilder builder) {
    for (NamedBytes file : files) {
      if (file != model && isModel(file)) {
        builder.warn(file.name() + " is left out: one model is loaded at a time");
      }
    }
  }

  /** Tells glTF from OBJ, and refuses what is plainly neither. */
  static boolean isGltf(NamedBytes file) {
    byte[] bytes = file.bytes();
    int first = firstLetter(bytes);
    if (first < 0) {
      throw new BadInputException("the file is empty");
    }
    String start = Bytes.text(bytes, 0, Math.min(bytes.length, 24));
    if (first == '<') {
      throw new BadInputException(markupCause(bytes));
    } else if (start.startsWith("version https://git-lfs")) {
      throw new BadInputException("it is a Git LFS pointer, not a model; run git lfs pull");
    } else if (start.startsWith("ÿþ") || start.startsWith("þÿ")) {
      throw new BadInputException("it is UTF-16 text; save it as UTF-8");
    } else if (start.startsWith("Kaydara FBX") || start.startsWith("BLENDER")) {
      throw foreign();
    }
    boolean isGltf = first == '{' || GltfFile.isBinary(bytes);
    if (!isGltf && hasExtension(file, " glb gltf vrm ")) {
      throw new BadInputException("it does not start as a glTF file does");
    }
    return isGltf;
  }

  private static String markupCause(byte[] bytes) {
    String start = Folder.lowerCase(Bytes.text(bytes, 0, Math.min(bytes.length, 2048)));
    if (start.contains("<html") || start.contains("<!doctype html") || start.contains("<body")) {
      return "it is an HTML page, not a model; the download may have failed";
    }
    return start.contains("<svg")
        ? "it is an SVG drawing, not a model"
        : "it is XML, not a glTF or OBJ model";
  }

  private void add(NamedBytes file, List<String> zips) {
    List<String> chain = new ArrayList<>(zips);
    chain.add(file.name());
    if (isZip(file, zips.isEmpty()) && zips.size() < MAX_ZIP_DEPTH) {
      List<NamedBytes> unpacked =
          ZipReader.read(new NamedBytes(String.join(": ", chain), file.bytes()), bytes);
      unpacked.forEach(inner -> bytes += inner.bytes().length);
      unpacked.forEach(inner -> add(inner, chain));
    } else if (!NamedBytes.isLitter(file.name())) {
      bytes += zips.isEmpty() ? file.bytes().length : 0;
      files.add(file);
      chains.put(file, chain);
    }
  }

  /** USDZ and 3MF are zips too. A given file that is only named as a zip is a damaged one. */
  private static boolean isZip(NamedBytes file, boolean isGiven) {
    int first = firstLetter(file.bytes());
    return file.isZip()
        ? !hasExtension(file, FOREIGN)
        : isGiven && hasExtension(file, " zip ") && first >= 0 && first != '<';
  }

  /** A lone file from a URL may have no telling name, and is then known by what it holds. */
  private NamedBytes unnamedModel(List<NamedBytes> given) {
    for (NamedBytes file : files) {
      if (hasExtension(file, FOREIGN) && file.bytes().length > 0) {
        throw refusal(foreign(), file);
      } else if (hasExtension(file, OTHER_ARCHIVES) && file.bytes().length > 0) {
        throw refusal(
            new BadInputException("only zip archives can be read; unpack it first"), file);
      } else if (file.isZip()) {
        throw refusal(
            new BadInputException(
                "zips are nested deeper than the limit of three; unpack it first"),
            file);
      }
    }
    NamedBytes first = given.get(0);
    if (given.size() == 1 && !first.isZip() && !files.isEmpty() && isPlausible(first)) {
      return first;
    }
    String expected = "expected a .glb, .gltf or .obj file";
    if (given.size() > 1) {
      throw new BadInputException(
              "none of these " + given.size() + " files is a model, or holds one; " + expected)
          .in(first.name() + ", " + given.get(1).name() + (given.size() > 2 ? "…" : ""));
    }
    throw new BadInputException(
            first.isZip()
                ? "the zip holds no model; " + expected + " in it"
                : "it is not a model; " + expected + ", or a zip that holds one")
        .in(first.name());
  }

  private static boolean isPlausible(NamedBytes file) {
    int first = firstLetter(file.bytes());
    boolean isPlausible = first < 0 || first == '{' || first == '<';
    Words words = new Words(file.bytes());
    for (int line = 0; line < 100 && !isPlausible && words.nextLine(); line++) {
      isPlausible = words.is("v") || words.is("Kaydara");
    }
    return isPlausible;
  }

  private static BadInputException foreign() {
    return new BadInputException(
        "this format cannot be read. Export a GLB instead: in Blender, open or import the"
            + " file, then choose File > Export > glTF 2.0");
  }

  private static boolean isModel(NamedBytes file) {
    return GltfFile.isBinary(file.bytes()) || hasExtension(file, READABLE);
  }

  static boolean hasExtension(NamedBytes file, String extensions) {
    return extensions.contains(" " + Folder.extension(file.name()) + " ");
  }

  /** −1 if there is none. */
  private static int firstLetter(byte[] bytes) {
    int at = Bytes.textStart(bytes);
    while (at < bytes.length && (bytes[at] & 255) <= ' ') {
      at++;
    }
    return at < bytes.length ? bytes[at] & 255 : -1;
  }
}
