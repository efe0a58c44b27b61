package halflight.studio.storage;

import halflight.json.BadInputException;
import halflight.json.Json;
import halflight.look.Look;
import halflight.studio.state.Baseline;
import halflight.studio.state.Playback;
import halflight.studio.state.Work;
import halflight.studio.state.file.Asset;
import halflight.studio.state.file.FileRef;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What an entry holds. {@code docs/saved-work.md} gives its JSON.
 *
 * @param spareFiles images that the user gave this work and then replaced. They go with the entry
 * @param version1Ids for an entry that is still in version 1, the id of each name's files
 */
public record SavedWork(
    Work work, Playback playback, List<FileRef> spareFiles, Map<String, String> version1Ids) {
  private static final double VERSION = 2;

  static SavedWork of(Work work, Playback playback) {
    return new SavedWork(work, playback, List.of(), Map.of());
  }

  static SavedWork read(Object json) {
    Map<String, Object> saved = Json.object(json, "the entry");
    if (Json.number(saved.getOrDefault("version", 1.0), "version") > VERSION) {
      throw new BadInputException("its version is newer than 2");
    }
    Look look = Look.of(saved.getOrDefault("look", Json.NULL));
    Baseline baseline =
        Baseline.of(
            Json.text(saved.getOrDefault("startName", ""), "startName"),
            Look.of(saved.getOrDefault("start", look.json())));
    Object lights =
        Look.LIGHTS.check(saved.getOrDefault("startLights", baseline.lights()), "startLights");
    Map<String, Asset> assets = AssetJson.read(saved.getOrDefault("assets", Map.of()));
    Object pausedAt = saved.get("pausedAt");
    Map<String, String> ids = new LinkedHashMap<>();
    Json.object(saved.getOrDefault("files", Map.of()), "files")
        .forEach((name, id) -> ids.put(name, Json.text(id, "files." + name)));
    return new SavedWork(
        Work.of("", look, assets).with(baseline.withLights(lights)),
        pausedAt == null ? Playback.PLAYING : Playback.pausedAt(Json.number(pausedAt, "pausedAt")),
        AssetJson.readFiles(saved.getOrDefault("spareFiles", List.of()), "spareFiles"),
        ids);
  }

  Map<String, Object> json() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("version", VERSION);
    json.put("look", work.look().json());
    json.put("assets", AssetJson.write(work.assets()));
    json.put("spareFiles", AssetJson.writeFiles(spareFiles));
    json.put("start", work.baseline().look().json());
    json.put("startName", work.baseline().name());
    json.put("startLights", work.baseline().lights());
    if (playback.isPaused()) {
      json.put("pausedAt", playback.seconds());
    }
    return json;
  }

  /** The next state of the same entry, which lets go of no file. */
  SavedWork followedBy(Work next, Playback clock) {
    Set<String> hashes = new HashSet<>();
    next.files().forEach(file -> hashes.add(file.hash()));
    List<FileRef> spare = files().stream().filter(file -> hashes.add(file.hash())).toList();
    return new SavedWork(next, clock, spare, Map.of());
  }

  public List<FileRef> files() {
    return Stream.concat(work.files().stream(), spareFiles.stream()).toList();
  }
}
