package halflight.studio.storage.web;

import halflight.platform.Failure;
import halflight.studio.storage.TextStore;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Local or session storage. Where the user has blocked it, it is empty and refuses writes. */
public final class WebStorage implements TextStore {
  public static final WebStorage LOCAL = new WebStorage("localStorage");
  static final WebStorage SESSION = new WebStorage("sessionStorage");

  private final String area;

  private WebStorage(String area) {
    this.area = area;
  }

  @Override
  public List<String> keys() {
    return List.of(keys(area));
  }

  @Override
  public @Nullable String get(String key) {
    return get(area, key);
  }

  @Override
  public String put(String key, String text) {
    Failure refusal = put(area, key, text);
    return refusal == null ? "" : StorageErrors.explain(refusal);
  }

  @Override
  public void remove(String key) {
    remove(area, key);
  }

  @JSBody(
      params = "area",
      script = "try { return Object.keys(window[area]); } catch (e) { return []; }")
  private static native String[] keys(String area);

  @JSBody(
      params = {"area", "key"},
      script = "try { return window[area].getItem(key); } catch (e) { return null; }")
  private static native @Nullable String get(String area, String key);

  @JSBody(
      params = {"area", "key", "text"},
      script = "try { window[area].setItem(key, text); return null; } catch (e) { return e; }")
  private static native @Nullable Failure put(String area, String key, String text);

  @JSBody(
      params = {"area", "key"},
      script = "try { window[area].removeItem(key); } catch (e) {}")
  private static native void remove(String area, String key);
}
