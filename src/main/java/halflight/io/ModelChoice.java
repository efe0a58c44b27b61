package halflight.io;

import halflight.io.file.Bytes;
import halflight.io.file.FilePaths;
import halflight.io.file.Limits;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipReader;
import halflight.json.BadInputException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Which of a load's files, or of those in its zips, is the model. */
final class ModelChoice {
  /** Zips may be nested, since download sites wrap the uploader's zip in their own. */
  private static final int MAX_ZIP_DEPTH = 3;

  /** With each zip replaced by what it holds. */
  final List<NamedBytes> files = new ArrayList<>();

  final NamedBytes model;

  /** For each of those: the names of the zips that it is in, outermost first, and then its own. */
  private final IdentityHashMap<NamedBytes, List<String>> chains = new IdentityHashMap<>();

  private final ModelFormats formats;
  private double bytes;

  ModelChoice(List<NamedBytes> given, ModelFormats formats) {
    this.formats = formats;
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
      first = first == null && formats.isModel(file) ? file : first;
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
  void warnOfOthers(List<String> warnings) {
    for (NamedBytes file : files) {
      if (file != model && formats.isModel(file)) {
        warnings.add(file.name() + " is left out: one model is loaded at a time");
      }
    }
  }

  private void add(NamedBytes file, List<String> zips) {
    List<String> chain = new ArrayList<>(zips);
    chain.add(file.name());
    if (isZip(file, zips.isEmpty()) && zips.size() < MAX_ZIP_DEPTH) {
      List<NamedBytes> unpacked =
          ZipReader.read(new NamedBytes(String.join(": ", chain), file.bytes()), bytes);
      unpacked.forEach(inner -> bytes += inner.bytes().length);
      unpacked.forEach(inner -> add(inner, chain));
    } else if (!NamedBytes.isSystemFile(file.name())) {
      bytes += zips.isEmpty() ? file.bytes().length : 0;
      files.add(file);
      chains.put(file, chain);
    }
  }

  /**
   * A given file that is named as a zip but lacks the signature counts as a damaged zip, unless it
   * is empty or a web page.
   */
  private static boolean isZip(NamedBytes file, boolean isGiven) {
    if (file.isZip()) {
      return !ModelFormats.isForeign(file);
    }
    int first = Bytes.firstLetter(file.bytes());
    return isGiven && FilePaths.extension(file.name()).equals("zip") && first >= 0 && first != '<';
  }

  /** A single file from a URL may have no extension, and is then recognised by its content. */
  private NamedBytes unnamedModel(List<NamedBytes> given) {
    for (NamedBytes file : files) {
      String cause = ModelFormats.causeByName(file);
      if (cause == null && file.isZip()) {
        cause = "zips are nested deeper than the limit of three; unpack it first";
      }
      if (cause != null && file.bytes().length > 0) {
        throw refusal(new BadInputException(cause), file);
      }
    }
    NamedBytes first = given.get(0);
    if (given.size() > 1) {
      throw new BadInputException(
              "none of these "
                  + given.size()
                  + " files is a model, or holds one; "
                  + formats.expected())
          .in(first.name() + ", " + given.get(1).name() + (given.size() > 2 ? "…" : ""));
    }
    if (first.isZip()) {
      throw new BadInputException("the zip holds no model; " + formats.expected() + " in it")
          .in(first.name());
    }
    return first;
  }
}
