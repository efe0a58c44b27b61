package halflight.world.paint;

import halflight.look.GeneratedMaps;
import halflight.look.World;
import halflight.look.param.Values;
import halflight.world.Geography;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** A world's maps at one size, which are made a step at a time. */
final class WorldJob {
  final Values world;
  final int width;

  /** Null for a gas giant. */
  final @Nullable Geography geography;

  /** RGBA, for each of {@link GeneratedMaps#slots}. */
  final List<Int8Array> maps = new ArrayList<>();

  private int top;

  /** {@code known} is used if it is of this world. If not, one is built with {@code side} cells. */
  WorldJob(Values world, int width, @Nullable Geography known, int side) {
    this.world = world;
    this.width = width;
    geography =
        world.is(World.TYPE, World.GAS)
            ? null
            : known != null && known.isOf(world) ? known : new Geography(world, side);
  }

  /** Takes the next step, and says whether it was the last. */
  boolean step(WorldPainter painter) {
    if (geography != null && !geography.isBuilt()) {
      geography.step();
      return false;
    }
    while (maps.size() < GeneratedMaps.slots(world).size()) {
      maps.add(new Int8Array(2 * width * width));
    }
    List<Int8Array> bands = new ArrayList<>();
    for (Int8Array map : maps) {
      bands.add(
          new Int8Array(map.getBuffer(), 4 * width * top, 4 * width * WorldPainter.TILE_HEIGHT));
    }
    painter.paint(world, geography, width, top, bands);
    top += painter.isLost() ? 0 : WorldPainter.TILE_HEIGHT;
    return top == width / 2;
  }
}
