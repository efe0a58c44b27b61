package halflight.io.file;

import org.jspecify.annotations.Nullable;

/** Encodings of text that TeaVM's class library lacks, or reads otherwise than a browser does. */
public interface TextCodecs {
  /** In Unicode's composed form. macOS stores the accents in file names apart. */
  String composed(String text);

  /** Undoes percent escapes. A percent sign that starts none stays. */
  String unescaped(String uri);

  /** Null if it is not base 64. White space is skipped. */
  byte @Nullable [] fromBase64(String text);
}
