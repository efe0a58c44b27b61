package halflight.export.worker;

import halflight.export.Catalogue;
import halflight.export.image.GlobeImages;
import halflight.export.image.PngWriter;
import halflight.io.file.NamedBytes;
import halflight.look.GeneratedMaps;
import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.Rings;
import halflight.look.World;
import halflight.look.param.Values;
import halflight.look.technique.Planet;
import halflight.platform.WorkerReply;
import halflight.world.Geography;
import halflight.world.RingProfile;
import halflight.world.paint.WorldPainter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * The maps that a Look's world and rings generate, as files. The world is painted when first
 * needed.
 */
final class WorldFiles {
  private final Look look;
  private final Catalogue catalogue;
  private final int width;
  private @Nullable GlobeImages images;

  WorldFiles(Look look, Catalogue catalogue, int width) {
    this.look = look;
    this.catalogue = catalogue;
    this.width = width;
  }

  byte[] png(String slot) {
    return slot.equals(Maps.RINGS.name())
        ? PngWriter.write(
            Rings.MAP_WIDTH, 1, RingProfile.texels(look.get(Look.RINGS), Rings.MAP_WIDTH))
        : images().png(slot);
  }

  /** What Export › Maps gives. */
  List<NamedBytes> all() {
    List<String> slots = new ArrayList<>(GeneratedMaps.slots(look.get(Look.WORLD)));
    if (look.get(Look.RINGS).get(Rings.VISIBLE)) {
      slots.add(Maps.RINGS.name());
    }
    List<NamedBytes> files = new ArrayList<>();
    for (String slot : slots) {
      String name = slot.equals(Maps.SPECULAR.name()) ? "water" : slot;
      files.add(new NamedBytes(name + ".png", png(slot)));
      WorkerReply.progress(0.5 + 0.4 * files.size() / slots.size());
    }
    if (slots.contains(Maps.HEIGHT.name())) {
      // As steep as planetRelief makes it look.
      double relief = 0.01 * look.get(Planet.PARAMS).get(Planet.BUMP);
      files.add(new NamedBytes("normal.png", images().normalPng(relief)));
    }
    return files;
  }

  private GlobeImages images() {
    if (images == null) {
      images = paint(look.get(Look.WORLD));
    }
    return images;
  }

  private GlobeImages paint(Values world) {
    Geography geography =
        world.is(World.TYPE, World.GAS) ? null : new Geography(world, Geography.WHOLE).built();
    WorldPainter painter = new WorldPainter(path -> catalogue.source("shaders/" + path));
    List<String> slots = GeneratedMaps.slots(world);
    List<Int8Array> bands = new ArrayList<>();
    slots.forEach(slot -> bands.add(new Int8Array(4 * width * WorldPainter.TILE_HEIGHT)));
    GlobeImages painted = new GlobeImages(width);
    for (int top = 0; top < width / 2; top += WorldPainter.TILE_HEIGHT) {
      painter.paint(world, geography, width, top, bands);
      if (painter.isLost()) {
        throw new IllegalStateException("the GPU was lost while the world was painted");
      }
      for (int i = 0; i < slots.size(); i++) {
        painted.add(slots.get(i), top, bands.get(i).toJavaArray());
      }
      WorkerReply.progress((double) top / width);
    }
    return painted;
  }
}
