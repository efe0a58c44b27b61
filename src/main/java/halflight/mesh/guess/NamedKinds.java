package halflight.mesh.guess;

import halflight.mesh.Part;
import halflight.scene.Texture;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a model's parts are, as far as names tell. */
final class NamedKinds {
  /** How many times each name of an object or an image occurs, counted once for each part. */
  private final Map<String, Integer> users = new LinkedHashMap<>();

  private NamedKinds() {}

  /** The material's name decides if it can; else its objects' names, and else its colour map's. */
  static List<PartKind> of(List<Part> parts) {
    NamedKinds names = new NamedKinds();
    for (Part part : parts) {
      List<String> labels = objectsOf(part);
      labels.add(imageOf(part));
      labels.forEach(label -> names.users.merge(label, 1, Integer::sum));
    }
    List<PartKind> kinds = new ArrayList<>();
    for (Part part : parts) {
      String labels = part.labels() + "\n";
      PartKind kind = PartNames.kindOf(labels.substring(0, labels.indexOf('\n')));
      kind = kind == PartKind.UNKNOWN ? names.agreed(objectsOf(part)) : kind;
      kinds.add(kind == PartKind.UNKNOWN ? names.agreed(List.of(imageOf(part))) : kind);
    }
    return kinds;
  }

  /** What is partly skin is skin. A "Body" of several materials need not be skin all over. */
  private PartKind agreed(List<String> labels) {
    PartKind agreed = null;
    for (String label : labels) {
      PartKind kind = PartNames.kindOf(label);
      if (kind == PartKind.SKIN) {
        return users.getOrDefault(label, 0) > 1 ? PartKind.UNKNOWN : kind;
      }
      agreed = agreed == null || agreed == kind ? kind : common(agreed, kind);
    }
    return agreed == null ? PartKind.UNKNOWN : agreed;
  }

  private static PartKind common(PartKind a, PartKind b) {
    if (a == PartKind.UNKNOWN || b == PartKind.UNKNOWN) {
      return PartKind.UNKNOWN;
    }
    List<PartKind> both = List.of(a, b);
    if (both.contains(PartKind.LEAF)) {
      return PartKind.LEAF;
    }
    if (both.contains(PartKind.MOUTH)) {
      return PartKind.MOUTH;
    }
    if (both.contains(PartKind.HAIR) && both.contains(PartKind.BROW)) {
      return PartKind.HAIR;
    }
    boolean areEye =
        (a.isEye() || a == PartKind.EYE_SHELL) && (b.isEye() || b == PartKind.EYE_SHELL);
    return areEye ? PartKind.EYE : PartKind.PLAIN;
  }

  /** Each once. */
  private static List<String> objectsOf(Part part) {
    List<String> names = new ArrayList<>();
    String labels = part.labels() + "\n";
    int start = labels.indexOf('\n') + 1;
    for (int end; (end = labels.indexOf('\n', start)) >= 0; start = end + 1) {
      if (!names.contains(labels.substring(start, end))) {
        names.add(labels.substring(start, end));
      }
    }
    return names;
  }

  /** Without its folders, which are often named for the whole model. */
  private static String imageOf(Part part) {
    Texture map = part.material().maps().get("color");
    return map == null ? "" : map.name().substring(map.name().lastIndexOf('/') + 1);
  }
}
