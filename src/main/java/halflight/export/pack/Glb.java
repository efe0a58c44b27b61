package halflight.export.pack;

import static halflight.export.pack.Gltf.object;

import halflight.export.EngineMaterial;
import halflight.export.Subject;
import halflight.export.VertexLayout;
import halflight.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** The baked model as a GLB: in metres, with a node, a mesh and a material for each part. */
public final class Glb {
  private Glb() {}

  /** For an engine's materials: no images, safe names, and vertex colours even if all are white. */
  static byte[] bare(Subject subject, DoubleConsumer progress) {
    return write(subject, true, progress);
  }

  /** For any program: with its maps and the parts' own names, and the bake as textures too. */
  public static byte[] dressed(Subject subject, DoubleConsumer progress) {
    return write(subject, false, progress);
  }

  private static byte[] write(Subject subject, boolean isBare, DoubleConsumer progress) {
    Gltf file = new Gltf();
    String credit = Attribution.of(subject);
    if (!credit.isEmpty()) {
      file.asset.put("copyright", credit);
    }
    List<Part> parts = subject.model().parts();
    // The maps come first and take about half the time.
    double share = isBare ? 0 : 0.5;
    boolean isTinted = VertexLayout.usesColorsAs("tint", subject.look(), subject.model());
    List<Map<String, Object>> primitives =
        new Primitives(file, subject, done -> progress.accept(share + (1 - share) * done))
            .write(isBare || isTinted);
    Materials materials = new Materials(file, subject);
    List<EngineMaterial> surfaces = subject.surfaces();
    List<Integer> nodes = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      String name = isBare ? subject.partIds().get(i) : part.name();
      Map<String, Object> node = object("name", name);
      if (part.indexCount() > 0) {
        Object material = isBare ? Materials.bare(part, name) : materials.dressed(surfaces.get(i));
        primitives.get(i).put("material", file.add("materials", material));
        Object mesh = object("name", name, "primitives", List.of(primitives.get(i)));
        node.put("mesh", file.add("meshes", mesh));
      }
      nodes.add(file.add("nodes", node));
      progress.accept(share * nodes.size() / parts.size());
    }
    // An importer renames a part that is named as the scene is, and no part starts in lower case.
    Map<String, Object> scene = object("name", isBare ? "model" : subject.id(), "nodes", nodes);
    scene.put("extras", object("vertexData", subject.source("exports/layout.md")));
    file.add("scenes", scene);
    return file.glb();
  }
}
