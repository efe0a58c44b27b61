package halflight.export.embed;

import halflight.export.text.SafeText;
import halflight.io.file.NamedBytes;
import halflight.io.zip.ZipReader;
import halflight.io.zip.ZipWriter;
import halflight.json.Json;
import halflight.look.Animation;
import halflight.look.Look;
import halflight.look.param.AssetParam;
import halflight.look.param.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A user's files under names that any host serves, and the Look that finds them there. */
final class EmbedFiles {
  final Look look;
  final List<NamedBytes> files = new ArrayList<>();

  /** What the reader of models will see, unpacked. */
  final List<NamedBytes> ofModel = new ArrayList<>();

  /** The files whose clips the model gains. */
  final List<NamedBytes> ofClips = new ArrayList<>();

  private final Map<String, String> renamed = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  EmbedFiles(Look given, Map<String, byte[]> all) {
    List<NamedBytes> group = new ArrayList<>();
    List<NamedBytes> named = new ArrayList<>();
    List<NamedBytes> clipFiles = new ArrayList<>();
    List<Values> entries = given.get(Look.ANIMATION).items(Animation.FILES);
    for (Map.Entry<String, byte[]> entry : all.entrySet()) {
      String name = entry.getKey();
      NamedBytes file = new NamedBytes(name, entry.getValue());
      if (name.equals(given.model())) {
        group.add(0, file);
      } else if (entries.stream().anyMatch(clips -> clips.get(Animation.FILE).equals(name))) {
        clipFiles.add(file);
      } else if (Json.holds(given.json(), name)) {
        named.add(file);
        add(name, name, file.bytes());
      } else {
        group.add(file);
      }
    }
    clipFiles.forEach(file -> addClips(file, group));
    if (all.containsKey(given.model())) {
      addModel(given.model(), group, named);
    }
    look = Look.of(withNewNames(given.json()));
  }

  /** A path's extension, in lower case. */
  static String extension(String path) {
    return SafeText.name(path.substring(path.lastIndexOf('.') + 1), "File")
        .toLowerCase(Locale.ROOT);
  }

  /** In a zip, side files are found as they were in the drop: in any folder and letter case. */
  private void addModel(String name, List<NamedBytes> group, List<NamedBytes> maps) {
    NamedBytes first = group.get(0);
    if (first.isZip() || (group.size() == 1 && extension(first.name()).equals("glb"))) {
      add(name, first.name(), first.bytes());
    } else {
      // A map that the Look names may be one of the model's own as well.
      maps.stream().filter(map -> !AssetParam.isPanorama(map.name())).forEach(group::add);
      add(name, "model.zip", ZipWriter.write(group));
    }
    ofModel.addAll(first.isZip() ? ZipReader.read(first) : group);
  }

  /** A glTF's keys may be in a buffer beside it. */
  private void addClips(NamedBytes file, List<NamedBytes> sideFiles) {
    if (extension(file.name()).equals("gltf")) {
      List<NamedBytes> group = new ArrayList<>(List.of(file));
      sideFiles.stream().filter(side -> extension(side.name()).equals("bin")).forEach(group::add);
      add(file.name(), "clips.zip", ZipWriter.write(group));
    } else {
      add(file.name(), file.name(), file.bytes());
    }
    ofClips.add(file);
  }

  private void add(String name, String wanted, byte[] bytes) {
    String file = wanted.substring(wanted.lastIndexOf('/') + 1);
    String stem = SafeText.name(file.substring(0, Math.max(file.lastIndexOf('.'), 0)), "File");
    String path = "files/" + SafeText.unique(stem, taken) + "." + extension(file);
    renamed.put(name, path);
    files.add(new NamedBytes(path, bytes));
  }

  private Object withNewNames(Object node) {
    if (node instanceof Map) {
      Map<String, Object> copy = new LinkedHashMap<>();
      Json.object(node, "").forEach((key, value) -> copy.put(key, withNewNames(value)));
      return copy;
    }
    if (node instanceof List<?> items) {
      return items.stream().map(this::withNewNames).toList();
    }
    return node instanceof String name ? renamed.getOrDefault(name, name) : node;
  }
}
