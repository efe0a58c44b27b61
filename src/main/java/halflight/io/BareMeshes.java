package halflight.io;

import halflight.scene.Geometry;
import halflight.scene.Material;
import halflight.scene.NamedMaterial;
import halflight.scene.Node;
import halflight.scene.Primitive;
import halflight.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Makes each mesh that has no material a part of its own, named for the object that shows it. */
final class BareMeshes {
  /** Each part is a draw call and a line in a list. */
  static final int MOST_PARTS = 64;

  private static final String REST = "Other meshes";

  /** Meshes that will be one part. */
  private record Group(String name, List<Geometry> meshes, int corners) {
    Group plus(Group other) {
      meshes.addAll(other.meshes);
      return new Group(name, meshes, corners + other.corners);
    }
  }

  private final Scene scene;

  /** The index of each shown material, by the name that its part would have with nothing split. */
  private final Map<String, Integer> names = new LinkedHashMap<>();

  private BareMeshes(Scene scene) {
    this.scene = scene;
  }

  /** Changes the scene's materials and primitives in place, and returns it. */
  static Scene split(Scene scene) {
    if (scene.materials().stream().anyMatch(each -> isBare(each.material()))) {
      new BareMeshes(scene).splitAll();
    }
    return scene;
  }

  private void splitAll() {
    boolean[] isShown = new boolean[scene.materials().size()];
    for (Node node : shownNodes()) {
      node.geometry()
          .primitives()
          .forEach(each -> isShown[each.material()] |= each.indices().length > 0);
    }
    // A name that is taken gets a number by its place, so the names are fixed before parts are
    // added.
    for (int i = 0; i < isShown.length; i++) {
      if (isShown[i]) {
        NamedMaterial given = scene.materials().get(i);
        String name = NamedMaterial.uniqueName(given.name(), names);
        names.put(name, i);
        scene.materials().set(i, new NamedMaterial(name, given.material()));
      }
    }
    new LinkedHashMap<>(names).forEach(this::split);
  }

  private void split(String whole, int index) {
    Material material = scene.materials().get(index).material();
    List<Group> groups = isBare(material) ? fewEnough(meshesOf(index)) : List.of();
    for (int i = 0; i < groups.size(); i++) {
      String name =
          groups.size() == 1 ? whole : NamedMaterial.uniqueName(groups.get(i).name, names);
      NamedMaterial own = new NamedMaterial(name, material.asDefault(whole));
      int number = i == 0 ? index : scene.materials().size();
      names.put(name, number);
      if (i == 0) {
        scene.materials().set(index, own);
      } else {
        scene.materials().add(own);
      }
      for (Geometry mesh : groups.get(i).meshes) {
        mesh.primitives()
            .replaceAll(each -> each.material() == index ? each.withMaterial(number) : each);
      }
    }
  }

  /** One for each mesh, however many nodes show it. */
  private List<Group> meshesOf(int material) {
    IdentityHashMap<Geometry, Boolean> seen = new IdentityHashMap<>();
    List<Group> groups = new ArrayList<>();
    for (Node node : shownNodes()) {
      Geometry mesh = node.geometry();
      int corners = 0;
      for (Primitive primitive :
          seen.put(mesh, true) == null ? mesh.primitives() : List.<Primitive>of()) {
        corners += primitive.material() == material ? primitive.indices().length : 0;
      }
      if (corners > 0) {
        String name =
            !node.name().isEmpty() ? node.name() : !mesh.name().isEmpty() ? mesh.name() : "Mesh";
        groups.add(new Group(name, new ArrayList<>(List.of(mesh)), corners));
      }
    }
    return groups;
  }

  /** Too many are joined where their names differ only in a number, and then the smallest are. */
  private static List<Group> fewEnough(List<Group> meshes) {
    if (meshes.size() <= MOST_PARTS) {
      return meshes;
    }
    List<Group> groups = joined(meshes, BareMeshes::withoutNumber);
    if (groups.size() <= MOST_PARTS) {
      return groups;
    }
    groups.sort(Comparator.comparingInt(Group::corners).reversed());
    List<String> kept = groups.stream().limit(MOST_PARTS - 1).map(Group::name).toList();
    return joined(groups, name -> kept.contains(name) ? name : REST);
  }

  private static List<Group> joined(List<Group> groups, UnaryOperator<String> rename) {
    Map<String, Group> byName = new LinkedHashMap<>();
    for (Group group : groups) {
      String name = rename.apply(group.name);
      byName.merge(name, new Group(name, group.meshes, group.corners), Group::plus);
    }
    return new ArrayList<>(byName.values());
  }

  /** {@code Leaf.001} and {@code Leaf (2)} are {@code Leaf}. */
  private static String withoutNumber(String name) {
    int end = name.length();
    while (end > 0 && "0123456789 ._-()".indexOf(name.charAt(end - 1)) >= 0) {
      end--;
    }
    return end == 0 ? "Mesh" : name.substring(0, end);
  }

  private List<Node> shownNodes() {
    return scene.nodes().stream()
        .filter(node -> node.isVisible() && !node.instances().isEmpty())
        .toList();
  }

  private static boolean isBare(Material material) {
    return !material.extras().defaultPart().isEmpty();
  }
}
