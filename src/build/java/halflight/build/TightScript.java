package halflight.build;

import java.util.Map;

/**
 * A script of TeaVM's, rewritten so that Terser and gzip can do more with it. The passes match
 * text, so they are given nothing but what TeaVM wrote: no shader and no hand-written code.
 *
 * @param fieldNames for Terser to apply, as {@link FieldNames} gives them
 */
record TightScript(String text, Map<String, String> fieldNames) {
  static TightScript of(String compiled) {
    // TeaVM breaks a long line between any two tokens, and never in place of a space.
    String line = compiled.replaceAll("\\R", "");
    return new TightScript(InlineStrings.apply(UnusedClasses.strip(line)), FieldNames.of(line));
  }
}
