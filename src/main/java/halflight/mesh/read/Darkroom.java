package halflight.mesh.read;

import halflight.io.file.Bytes;
import halflight.io.file.Limits;
import halflight.io.image.ImageSize;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.scene.Material;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the maps that a browser cannot take as they are: KTX2, TGA, and mixes of two images. */
final class Darkroom {
  private static final Pixels WHITE = new Pixels(1, 1, new byte[] {-1, -1, -1, -1});

  private record Job(@Nullable Texture first, @Nullable Texture second, Pixels.Mixer mixer) {}

  private final Platform platform;
  private final ModelBuilder builder;

  /** By the name of the texture that each will be. */
  private final Map<String, Job> ordered = new HashMap<>();

  /** Empty for one that failed. */
  private final Map<String, byte[]> prints = new HashMap<>();

  private double bytesMade;

  Darkroom(Platform platform, ModelBuilder builder) {
    this.platform = platform;
    this.builder = builder;
  }

  /**
   * Stands for a mix until {@link #develop} makes it. It is sampled as the first image there is;
   * one that is null or missing is white, and with neither the answer is null.
   *
   * @param purpose tells it from other mixes of the same images
   */
  @Nullable Texture mix(
      String purpose, @Nullable Texture first, @Nullable Texture second, Pixels.Mixer mixer) {
    Map<String, Texture> found = new LinkedHashMap<>();
    builder.put(found, "first", first);
    builder.put(found, "second", second);
    if (found.isEmpty()) {
      return null;
    }
    String name = purpose;
    for (Map.Entry<String, Texture> input : found.entrySet()) {
      name += ", " + input.getKey() + " from " + input.getValue().name();
    }
    ordered.put(name, new Job(found.get("first"), found.get("second"), mixer));
    Texture lead = found.values().iterator().next();
    return lead.withImage(name, lead.file());
  }

  /** Replaces each such map of the model's, or drops it with a warning. */
  void develop(Model model, Runnable then) {
    Map<String, Job> jobs = new LinkedHashMap<>();
    for (Part part : model.parts()) {
      for (Texture map : part.material().maps().values()) {
        Job job = ordered.get(map.name());
        if (job != null || Tga.is(map.file()) || Pixels.ktx2Side(map.file()) > 0) {
          jobs.put(map.name(), job != null ? job : new Job(map, null, (texel, white) -> texel));
        }
        Limits.checkImageSide(side(map.file()), map.name());
      }
    }
    run(
        new ArrayList<>(jobs.entrySet()),
        () -> {
          for (Part part : model.parts()) {
            replaceMaps(part.material());
          }
          then.run();
        });
  }

  /** One at a time, so that few decoded images are held at once. */
  private void run(List<Map.Entry<String, Job>> jobs, Runnable then) {
    if (jobs.size() == prints.size()) {
      then.run();
      return;
    }
    String name = jobs.get(prints.size()).getKey();
    Job job = jobs.get(prints.size()).getValue();
    decode(
        job.first,
        first ->
            decode(
                job.second,
                second -> {
                  prints.put(name, print(first, second, job.mixer));
                  run(jobs, then);
                }));
  }

  private byte[] print(@Nullable Pixels first, @Nullable Pixels second, Pixels.Mixer mixer) {
    byte[] file = first == null || second == null ? new byte[0] : Pixels.mix(first, second, mixer);
    bytesMade += file.length;
    Limits.checkUnpacked(bytesMade);
    return file;
  }

  private void decode(@Nullable Texture texture, Consumer<@Nullable Pixels> then) {
    if (texture == null) {
      then.accept(WHITE);
      return;
    }
    Limits.checkImageSide(side(texture.file()), texture.name());
    Consumer<@Nullable Pixels> checked =
        pixels -> {
          if (pixels == null) {
            builder.warn("The texture " + texture.name() + " is left out: it cannot be decoded");
          }
          then.accept(pixels);
        };
    if (Tga.is(texture.file())) {
      checked.accept(Tga.decode(texture.file(), texture.name()));
    } else {
      platform.decodeImage(texture.file(), checked);
    }
  }

  private void replaceMaps(Material material) {
    Map<String, Texture> maps = material.maps();
    for (String slot : new ArrayList<>(maps.keySet())) {
      Texture map = maps.get(slot);
      byte[] print = map == null ? null : prints.get(map.name());
      if (print != null && print.length == 0) {
        maps.remove(slot);
        material.lose(slot);
      } else if (print != null && map != null) {
        maps.put(slot, map.withImage(map.name(), print));
      }
    }
  }

  /** Of the formats that {@link ImageSize} does not measure. */
  private static double side(byte[] file) {
    if (file.length >= 26 && Bytes.text(file, 0, 2).equals("BM") && file[14] >= 40) {
      double height = Bytes.integer(file, 22, 4);
      return Math.max(Bytes.integer(file, 18, 4), Math.abs(height));
    }
    return file.length >= 10 && Bytes.text(file, 0, 4).equals("GIF8")
        ? Math.max(Bytes.integer(file, 6, 2), Bytes.integer(file, 8, 2))
        : Pixels.ktx2Side(file);
  }
}
