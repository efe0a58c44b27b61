package halflight.export.model;

import static halflight.export.model.GltfBuilder.object;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.PartMaterials;
import halflight.look.ModelLook;
import halflight.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** The baked model as a GLB: in metres, with a node, a mesh and a material for each part. */
public final class GlbWriter {
  private GlbWriter() {}

  /** For an engine's materials: no images, safe names, and vertex colours even if all are white. */
  public static byte[] forEngine(ExportSubject subject, DoubleConsumer progress) {
    return write(subject, true, progress);
  }

  /** For any program: with its maps and the parts' own names, and the bake as textures too. */
  public static byte[] standalone(ExportSubject subject, DoubleConsumer progress) {
    return write(subject, false, progress);
  }

  private static byte[] write(ExportSubject subject, boolean isForEngine, DoubleConsumer progress) {
    GltfBuilder file = new GltfBuilder();
    String credit = Attribution.of(subject);
    if (!credit.isEmpty()) {
      file.asset.put("copyright", credit);
    }
    List<Part> parts = subject.model().parts();
    List<EngineMaterial> surfaces = subject.surfaces();
    // The maps come first and take about half the time.
    double share = isForEngine ? 0 : 0.5;
    boolean isTinted = PartMaterials.usesColorsAs("tint", subject.look(), subject.model());
    List<Map<String, Object>> primitives =
        new PrimitiveWriter(
                file,
                subject,
                part -> !isForEngine && surfaces.get(part).isGlobe(),
                done -> progress.accept(share + (1 - share) * done))
            .write(isForEngine || isTinted);
    MaterialWriter materials = new MaterialWriter(file, subject);
    List<Integer> nodes = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      String name = isForEngine ? subject.partIds().get(i) : part.name();
      Map<String, Object> node = object("name", name);
      if (part.indexCount() > 0) {
        Object material =
            isForEngine
                ? MaterialWriter.withoutMaps(part, name)
                : materials.withMaps(surfaces.get(i));
        primitives.get(i).put("material", file.add("materials", material));
        Object mesh = object("name", name, "primitives", List.of(primitives.get(i)));
        node.put("mesh", file.add("meshes", mesh));
      }
      nodes.add(file.add("nodes", node));
      progress.accept(share * nodes.size() / parts.size());
    }
    // Importers rename a node that has the scene's name. No part's id starts in lower case.
    Map<String, Object> scene =
        object("name", isForEngine ? "model" : subject.id(), "nodes", nodes);
    scene.put("extras", object("vertexData", subject.source("exports/layout.md")));
    file.add("scenes", scene);
    if (!isForEngine) {
      file.root.put(
          "extras",
          object(ModelLook.KEY, ModelLook.of(subject.look(), subject.model().partNames())));
    }
    return file.glb();
  }
}
