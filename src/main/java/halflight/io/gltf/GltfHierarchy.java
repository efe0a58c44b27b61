package halflight.io.gltf;

import halflight.io.file.Limits;
import halflight.io.gltf.document.GltfObject;
import halflight.scene.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes of a file's default scene, in an order that puts each after its parent. */
final class GltfHierarchy {
  /** One of the nodes, by its place in this order. */
  static final class Link {
    final GltfObject json;
    final int parent;
    final boolean isVisible;

    private Link(GltfObject json, int parent, boolean isVisible) {
      this.json = json;
      this.parent = parent;
      this.isVisible = isVisible;
    }
  }

  final List<Link> links = new ArrayList<>();

  private final GltfObject root;

  /** For each of the file's nodes: its place in {@link #links}, or {@link Node#NONE}. */
  private final int[] places;

  /** For each of the file's nodes, the file's number for its parent; found when first needed. */
  private int @Nullable [] parents;

  /** With no scene, every node is shown; with no nodes either, every mesh. */
  GltfHierarchy(GltfObject file) {
    boolean hasScene = !file.list("scenes").isEmpty();
    root =
        hasScene || !file.list("nodes").isEmpty() ? file : file.with("nodes", nodesOfMeshes(file));
    places = noNodes();
    if (hasScene) {
      for (int node : root.item("scenes", root.whole("scene", 0)).wholes("nodes")) {
        visit(node, Node.NONE, 1);
      }
    } else {
      for (int node = 0; node < places.length; node++) {
        if (parentOf(node) == Node.NONE) {
          visit(node, Node.NONE, 1);
        }
      }
    }
  }

  /** The place of one of the file's nodes, or {@link Node#NONE}. */
  int placeOf(int node) {
    return node < places.length ? places[node] : Node.NONE;
  }

  /** A joint may lie outside the scene. It is then added with its ancestors, all hidden. */
  int placeJoint(int node, int depth) {
    Limits.checkNodeDepth(depth);
    GltfObject json = root.item("nodes", node);
    if (places[node] == Node.NONE) {
      int parent = parentOf(node) == Node.NONE ? Node.NONE : placeJoint(parentOf(node), depth + 1);
      places[node] = links.size();
      links.add(new Link(json, parent, false));
    }
    return places[node];
  }

  private void visit(int node, int parent, int depth) {
    Limits.checkNodeDepth(depth);
    GltfObject json = root.item("nodes", node);
    if (places[node] != Node.NONE) {
      throw json.refusal("it is in a cycle of nodes, or has two parents");
    }
    GltfObject visibility = json.extension("KHR_node_visibility");
    boolean isVisible = !visibility.has("visible") || visibility.flag("visible");
    places[node] = links.size();
    links.add(
        new Link(json, parent, isVisible && (parent == Node.NONE || links.get(parent).isVisible)));
    for (int child : json.wholes("children")) {
      visit(child, places[node], depth + 1);
    }
  }

  private int parentOf(int node) {
    if (parents == null) {
      parents = noNodes();
      for (int i = 0; i < places.length; i++) {
        for (int child : root.item("nodes", i).wholes("children")) {
          if (child < places.length) {
            parents[child] = i;
          }
        }
      }
    }
    return parents[node];
  }

  private int[] noNodes() {
    int[] none = new int[root.list("nodes").size()];
    Arrays.fill(none, Node.NONE);
    return none;
  }

  private static List<Object> nodesOfMeshes(GltfObject file) {
    List<Object> nodes = new ArrayList<>();
    for (int mesh = 0; mesh < file.list("meshes").size(); mesh++) {
      nodes.add(GltfObject.empty("").with("mesh", (double) mesh).members());
    }
    return nodes;
  }
}
