package halflight.platform;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.file.Blob;

/** Calls on the page and its elements that TeaVM has no binding for. */
public final class PageCalls {
  private PageCalls() {}

  @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name) || '';")
  public static native String queryParameter(String name);

  /** The text that {@code history.replaceState} was given, or none. */
  @JSBody(script = "return typeof history.state === 'string' ? history.state : '';")
  public static native String historyState();

  @JSBody(script = "return matchMedia('(prefers-reduced-motion: reduce)').matches;")
  public static native boolean prefersReducedMotion();

  @JSBody(script = "return matchMedia('(prefers-color-scheme: dark)').matches;")
  public static native boolean prefersDark();

  /** Rejects, too, on a page that is not secure and so has no clipboard. */
  @JSBody(
      params = "text",
      script =
          "return Promise.resolve()"
              + ".then(function () { return navigator.clipboard.writeText(text); });")
  public static native JSPromise<JSObject> copy(String text);

  @JSBody(params = "blob", script = "return URL.createObjectURL(blob);")
  public static native String objectUrl(Blob blob);

  @JSBody(params = "url", script = "URL.revokeObjectURL(url);")
  public static native void revoke(String url);

  @JSBody(
      params = {"value", "indent"},
      script = "return JSON.stringify(value, null, indent);")
  public static native String stringify(JSObject value, int indent);

  @JSBody(
      params = "millis",
      script =
          "return new Date(millis)"
              + ".toLocaleString(undefined, {dateStyle: 'medium', timeStyle: 'short'});")
  public static native String dateText(double millis);

  @JSBody(params = "element", script = "return element.contains(document.activeElement);")
  public static native boolean containsFocus(HTMLElement element);

  @JSBody(params = "element", script = "element.focus({preventScroll: true});")
  public static native void focusInPlace(HTMLElement element);

  @JSBody(
      params = {"element", "type"},
      script = "element.dispatchEvent(new Event(type, {bubbles: true}));")
  public static native void fire(HTMLElement element, String type);

  /** Left, top, width and height, unrounded. */
  @JSBody(
      params = "element",
      script =
          "var box = element.getBoundingClientRect();"
              + " return new Float64Array([box.left, box.top, box.width, box.height]);")
  public static native double[] box(HTMLElement element);

  @JSBody(params = "dialog", script = "dialog.showModal();")
  public static native void showModal(HTMLElement dialog);

  @JSBody(params = "dialog", script = "dialog.close();")
  public static native void close(HTMLElement dialog);
}
