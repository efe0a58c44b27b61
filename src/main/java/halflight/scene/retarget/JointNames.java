package halflight.scene.retarget;

import halflight.scene.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds the same joints in two files, whose exporters may have spelt them differently. */
final class JointNames {
  private static final String MIXAMO = "mixamorig";

  /** Each is tried for each joint of that name, so thousands would take minutes. */
  private static final int MOST_NAMESAKES = 16;

  private JointNames() {}

  /** For each source node, the target's node of that name, or {@link Node#NONE}. */
  static int[] match(List<Node> source, boolean[] isWanted, List<Node> target) {
    Map<String, List<Integer>> free = new LinkedHashMap<>();
    for (int i = 0; i < target.size(); i++) {
      List<Integer> named =
          free.computeIfAbsent(key(target.get(i).name()), key -> new ArrayList<>());
      if (named.size() < MOST_NAMESAKES) {
        named.add(i);
      }
    }
    free.remove("");
    int[] matches = new int[source.size()];
    int[] anchors = new int[source.size()];
    for (int i = 0; i < matches.length; i++) {
      Node node = source.get(i);
      int anchor = node.parent() == Node.NONE ? Node.NONE : anchors[node.parent()];
      List<Integer> candidates = free.getOrDefault(key(node.name()), new ArrayList<>());
      matches[i] = isWanted[i] ? best(node.name(), anchor, candidates, target) : Node.NONE;
      candidates.remove(Integer.valueOf(matches[i]));
      anchors[i] = matches[i] == Node.NONE ? anchor : matches[i];
    }
    return matches;
  }

  /**
   * A mesh is often named as a joint is. So a node that lies below the match of the joint's parent
   * comes first, and then one that is spelt the same.
   */
  private static int best(String name, int anchor, List<Integer> candidates, List<Node> target) {
    int best = Node.NONE;
    int bestScore = -1;
    for (int candidate : candidates) {
      int above = target.get(candidate).parent();
      while (above != anchor && above != Node.NONE) {
        above = target.get(above).parent();
      }
      int score = (above == anchor ? 2 : 0) + (target.get(candidate).name().equals(name) ? 1 : 0);
      if (score > bestScore) {
        best = candidate;
        bestScore = score;
      }
    }
    return best;
  }

  /**
   * Without its namespace, letter case and separators. Exporters that forbid a colon leave Mixamo's
   * namespace as a prefix, which may be numbered: {@code mixamorig1_Hips} is {@code hips}.
   */
  static String key(String name) {
    int start = Math.max(name.lastIndexOf(':'), name.lastIndexOf('|')) + 1;
    String own = name.substring(start).toLowerCase(Locale.ROOT);
    int at = 0;
    if (own.startsWith(MIXAMO)) {
      at = MIXAMO.length();
      while (at < own.length() && own.charAt(at) >= '0' && own.charAt(at) <= '9') {
        at++;
      }
    }
    StringBuilder key = new StringBuilder();
    for (; at < own.length(); at++) {
      if (" ._-".indexOf(own.charAt(at)) < 0) {
        key.append(own.charAt(at));
      }
    }
    return key.toString();
  }
}
