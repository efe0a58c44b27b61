package halflight.look;

import halflight.build.JvmJson;

/** JSON as tests write it: with single quotes, which Java's strings need not escape. */
public final class Quoted {
  private Quoted() {}

  public static Object json(String text) {
    return JvmJson.parse(text.replace('\'', '"'));
  }
}
