package halflight.io.image;

import halflight.io.file.Limits;
import halflight.scene.Scene;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the maps that a browser cannot take as they are: KTX2, TGA, and mixes of two images. */
public final class TextureConverter {
  private static final Pixels WHITE = new Pixels(1, 1, new byte[] {-1, -1, -1, -1});

  private record Job(
      String name, @Nullable Texture first, @Nullable Texture second, Pixels.Mixer mixer) {}

  private final ImageDecoder decoder;
  private final Consumer<String> warn;

  /** By the name of the texture that each will be. */
  private final Map<String, Job> mixes = new HashMap<>();

  /** The files that have been made, by the same names. One that failed is empty. */
  private final Map<String, byte[]> results = new HashMap<>();

  private final List<Map<String, Texture>> included = new ArrayList<>();
  private double bytesMade;

  public TextureConverter(ImageDecoder decoder, Consumer<String> warn) {
    this.decoder = decoder;
    this.warn = warn;
  }

  /**
   * Stands for a mix until {@link #convert} makes it. It is sampled as the first image there is;
   * one that is null or missing is white, and with neither the answer is null.
   *
   * @param purpose tells it from other mixes of the same images
   */
  public @Nullable Texture mix(
      String purpose, @Nullable Texture first, @Nullable Texture second, Pixels.Mixer mixer) {
    Texture a = first == null || first.file().length == 0 ? null : first;
    Texture b = second == null || second.file().length == 0 ? null : second;
    Texture lead = a != null ? a : b;
    if (lead == null) {
      return null;
    }
    String name =
        purpose
            + (a == null ? "" : ", first from " + a.name())
            + (b == null ? "" : ", second from " + b.name());
    mixes.put(name, new Job(name, a, b, mixer));
    return lead.withImage(name, lead.file());
  }

  /** Has {@link #convert} do these maps too, which no material of the scene has. */
  public void include(Map<String, Texture> maps) {
    included.add(maps);
  }

  /** Replaces the image of each such map in the scene, or empties it with a warning. */
  public void convert(Scene scene, Runnable then) {
    List<Map<String, Texture>> all = new ArrayList<>();
    scene.materials().forEach(named -> all.add(named.material().maps()));
    all.addAll(included);
    Map<String, Job> jobs = new LinkedHashMap<>();
    for (Map<String, Texture> maps : all) {
      for (Texture map : maps.values()) {
        Job job = mixes.get(map.name());
        if (job != null || Tga.is(map.file()) || ImageSize.isKtx2(map.file())) {
          jobs.put(
              map.name(),
              job != null ? job : new Job(map.name(), map, null, (texel, white) -> texel));
        }
      }
    }
    double texels = 0;
    for (Job job : jobs.values()) {
      texels += Math.max(texelsOf(job.first), texelsOf(job.second));
    }
    Limits.checkUnpacked(4 * texels);
    run(
        new ArrayList<>(jobs.values()),
        () -> {
          for (Map<String, Texture> maps : all) {
            for (Map.Entry<String, Texture> slot : maps.entrySet()) {
              Texture map = slot.getValue();
              slot.setValue(
                  map.withImage(map.name(), results.getOrDefault(map.name(), map.file())));
            }
          }
          then.run();
        });
  }

  /** By its header, so that too much is refused before any is decoded. */
  private static double texelsOf(@Nullable Texture image) {
    if (image == null) {
      return 0;
    }
    ImageSize size = Tga.is(image.file()) ? Tga.size(image.file()) : ImageSize.of(image.file());
    Limits.checkImageSide(size.longerSide(), image.name());
    return size.texels();
  }

  /** One at a time, so that few decoded images are held at once. */
  private void run(List<Job> jobs, Runnable then) {
    if (jobs.size() == results.size()) {
      then.run();
      return;
    }
    Job job = jobs.get(results.size());
    decode(
        job.first,
        first ->
            decode(
                job.second,
                second -> {
                  results.put(job.name, encode(first, second, job.mixer));
                  run(jobs, then);
                }));
  }

  private byte[] encode(@Nullable Pixels first, @Nullable Pixels second, Pixels.Mixer mixer) {
    byte[] file =
        first == null || second == null
            ? new byte[0]
            : Pixels.mix(first, second, mixer.suitedTo(second));
    bytesMade += file.length;
    Limits.checkUnpacked(bytesMade);
    return file;
  }

  private void decode(@Nullable Texture texture, Consumer<@Nullable Pixels> then) {
    if (texture == null) {
      then.accept(WHITE);
      return;
    }
    Consumer<@Nullable Pixels> checked =
        pixels -> {
          if (pixels == null) {
            warn.accept("The texture " + texture.name() + " is left out: it cannot be decoded");
          }
          then.accept(pixels);
        };
    decoder.decode(texture, checked);
  }
}
