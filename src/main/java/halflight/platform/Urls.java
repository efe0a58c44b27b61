package halflight.platform;

import org.teavm.jso.JSBody;

/** Addresses, by the browser's own rules. */
public final class Urls {
  private Urls() {}

  /** Relative to the page. What is no URL is left as it is, for its fetch to refuse. */
  @JSBody(
      params = "url",
      script =
          "return URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI).href : url;")
  public static native String absolute(String url);

  /** A file beside another. Every character of the path is part of a name, even ? and #. */
  @JSBody(
      params = {"base", "path"},
      script =
          "var escaped = path.split(/[\\/\\\\]/).map(encodeURIComponent).join('/');"
              + " return URL.canParse(escaped, base) ? new URL(escaped, base).href : '';")
  public static native String beside(String base, String path);

  /** The last name in a URL's path, unescaped. */
  @JSBody(
      params = "url",
      script =
          "var name = /^data:/.test(url) ? 'unnamed'"
              + " : url.split(/[?#]/)[0].replace(/\\/$/, '').split('/').pop();"
              + " return new URLSearchParams('n=' + name.replace(/[+&]/g, encodeURIComponent)).get('n');")
  public static native String fileName(String url);
}
