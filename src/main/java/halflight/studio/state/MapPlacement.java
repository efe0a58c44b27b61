package halflight.studio.state;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.SurfaceSettings;
import halflight.look.param.MapParam;
import halflight.look.param.MapSource;
import halflight.look.technique.Translucent;
import halflight.studio.state.edit.Address;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.MapNames;
import halflight.studio.text.Paths;
import java.util.List;

/** Puts an image in a slot as its name says to read it, and sets whatever else it needs to show. */
public final class MapPlacement {
  private MapPlacement() {}

  /** With {@code invert}, it is inverted whatever its name. */
  public static Work withMap(
      Work work, ModelInfo model, Address slot, Asset image, boolean invert) {
    MapParam map = (MapParam) Maps.PARAMS.member(slot.keys().get(1), "");
    String name = image.files().get(0).name();
    Work ready = work.with(prepared(work.look(), model, slot.part(), map, MapNames.feeds(name)));
    MapSource old = MapSource.of(slot.read(work.look()));
    if (Paths.isSame(Paths.fileName(old.file()), name)) {
      // A newer version of the same map is read the same way.
      return ready.withImage(slot, image, old.channel(), invert || old.invert());
    }
    MapNames.Feed feed = MapNames.feed(name, map);
    return ready.withImage(slot, image, feed.channel(), invert || feed.invert());
  }

  private static Look prepared(
      Look look, ModelInfo model, String part, MapParam map, List<MapNames.Feed> feeds) {
    Address material = Address.material(part);
    if (map == Maps.THINNESS && Address.shading(look, part).technique() instanceof Translucent) {
      return material.child(Translucent.PARAMS).child(Translucent.THINNESS).set(look, "texture");
    }
    List<MapParam> slots = feeds.stream().map(MapNames.Feed::slot).toList();
    Look ready = look;
    if (map == Maps.COLOR && slots.contains(Maps.COLOR) && slots.contains(Maps.ROUGHNESS)) {
      // Its alpha is smoothness.
      ready =
          material.child(SurfaceSettings.PARAMS).child(SurfaceSettings.ALPHA).set(look, "opaque");
    }
    // The blue of a grey roughness map is no metal. And glTF makes metal of a mesh with no
    // material.
    boolean isNotMetal =
        map == Maps.ROUGHNESS
            ? slots.contains(Maps.ROUGHNESS) && !slots.contains(Maps.METALLIC)
            : map == Maps.COLOR
                && model.bareParts().hasAll(part.isEmpty() ? model.parts() : List.of(part));
    Address metallic = material.child(Maps.PARAMS).child(Maps.METALLIC);
    return isNotMetal && metallic.read(look).equals(Maps.FROM_MODEL)
        ? metallic.set(ready, Maps.NONE)
        : ready;
  }
}
