package halflight.io.file;

import org.jspecify.annotations.Nullable;

/** Text encodings that TeaVM's class library lacks, or decodes differently from a browser. */
public interface TextCodecs {
  /** In Unicode's composed form (NFC). macOS stores file names decomposed. */
  String composed(String text);

  /** Undoes percent escapes. A percent sign that starts none stays. */
  String unescaped(String uri);

  /** Null if it is not base 64. White space is skipped. */
  byte @Nullable [] fromBase64(String text);
}
