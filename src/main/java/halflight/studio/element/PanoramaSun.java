package halflight.studio.element;

import halflight.json.Json;
import halflight.look.Environment;
import halflight.look.Look;
import halflight.platform.JsJson;
import halflight.platform.Promises;
import halflight.studio.state.StandIn;
import halflight.studio.state.file.Asset;
import halflight.studio.ui.Scope;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sun that the element has found in the panorama on screen. */
public final class PanoramaSun {
  private final ViewerElement viewer;
  private final Scope scope;
  private @Nullable Asset panorama;
  private @Nullable Map<String, Object> sun;

  PanoramaSun(ViewerElement viewer, Scope scope) {
    this.viewer = viewer;
    this.scope = scope;
  }

  /** False without a panorama, and until the element has answered. */
  public boolean isKnown() {
    return sun != null;
  }

  /** As {@link Look#withSun} takes it. It is empty unless a sun has been found. */
  public Map<String, Object> json() {
    return sun == null ? Map.of() : sun;
  }

  /** Call it when a picture has been drawn. The element has the file, so it answers at once. */
  void follow(StandIn shown) {
    String name = shown.shown().get(Look.ENVIRONMENT).get(Environment.MAP);
    Asset asset = shown.loadable().get(name);
    if (Objects.equals(asset, panorama)) {
      return;
    }
    panorama = asset;
    sun = null;
    if (asset != null) {
      Promises.when(
          viewer.preloadProvided(name),
          reply -> {
            if (asset.equals(panorama)) {
              sun = Json.object(JsJson.toJava(reply), "sun");
              scope.refresh();
            }
          },
          failure -> panorama = null);
    }
  }
}
