package halflight.studio.state.edit;

import halflight.look.BuiltIns;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.World;
import halflight.look.param.MapSource;
import halflight.look.param.Param;
import halflight.look.technique.Planet;
import java.util.List;

/** The edits of a world that change more of the Look than one value. */
public final class WorldEdits {
  private static final Address MAPS = Address.of(Maps.PARAMS.name());
  private static final Address PLANET = Address.of(Planet.PARAMS.name());

  private WorldEdits() {}

  /** The same kind of world from another seed, or a rocky one. {@code chance} is from 0 up to 1. */
  public static Look newWorld(Look look, double chance) {
    double count = World.SEED.max();
    double seed =
        Math.floor(look.get(Look.WORLD).get(World.SEED) + 1 + chance * count) % (count + 1);
    String type = look.get(Look.WORLD).get(World.TYPE);
    return (type.equals(World.NONE) ? withType(look, World.ROCKY) : look)
        .with("world.seed", seed)
        .with("rings.seed", seed);
  }

  /**
   * Built-in maps, such as the Earth's, would hide the world, so they go. A user's files stay. A
   * gas giant gets eddies, without which it would look like land from close up.
   */
  public static Look withType(Look look, String type) {
    Look next = look.with("world.type", type);
    if (type.equals(World.GAS) != look.get(Look.WORLD).is(World.TYPE, World.GAS)) {
      next = next.with("planet.eddies", type.equals(World.GAS) ? 1.0 : 0.0);
    }
    for (Param slot : Maps.PARAMS.members()) {
      String name = MapSource.of(MAPS.child(slot).read(look)).file();
      if (!type.equals(World.NONE) && BuiltIns.MAPS.contains(name)) {
        next = MAPS.child(slot).set(next, Maps.FROM_MODEL);
      }
    }
    return next;
  }

  /** Lava takes the place of the cities in the night map, so the shading follows. */
  public static Look withSeas(Look look, String seas) {
    Look next = look.with("world.seas", seas);
    boolean wasLava = look.get(Look.WORLD).is(World.SEAS, "lava");
    if (seas.equals("lava") && !wasLava) {
      return next.with("planet.lava", 1.0)
          .with("planet.cities", 3.0)
          .with("planet.cityColor", "#ff8420");
    }
    if (wasLava && !seas.equals("lava")) {
      for (Param param : List.of(Planet.LAVA, Planet.CITIES, Planet.CITY_COLOR)) {
        next = PLANET.child(param).set(next, param.fallback());
      }
    }
    return next;
  }

  /** Whether a member of {@link World} has a part in the Look's type of world. */
  static boolean applies(Look look, Param member) {
    String type = look.get(Look.WORLD).get(World.TYPE);
    if (member == World.TYPE || type.equals(World.NONE)) {
      return member == World.TYPE;
    }
    boolean isOfGas =
        List.<Param>of(World.BANDS, World.TURBULENCE, World.GASES, World.SPOT).contains(member);
    return member == World.SEED || member == World.STORMS || isOfGas == type.equals(World.GAS);
  }
}
