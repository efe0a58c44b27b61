package halflight.export.model;

import static halflight.export.model.GltfBuilder.object;

import halflight.export.ExportSubject;
import halflight.export.ExportedPart;
import halflight.export.PartMaterials;
import halflight.look.ModelLook;
import halflight.scene.OriginalGltf;
import java.util.function.DoubleConsumer;

/** The user's scene as a GLB, with its bakes, the Look's maps, and the Look itself. */
public final class GlbWriter {
  private GlbWriter() {}

  /** For an engine's zip, where the bakes' maps lie beside it and a hidden part must not show. */
  public static byte[] forEngine(ExportSubject subject, DoubleConsumer progress) {
    return write(subject, true, progress);
  }

  /** For any program: with occlusion and thickness in glTF's own slots, where the UVs allow. */
  public static byte[] standalone(ExportSubject subject, DoubleConsumer progress) {
    return write(subject, false, progress);
  }

  private static byte[] write(ExportSubject subject, boolean isForEngine, DoubleConsumer progress) {
    GltfBuilder file = new GltfBuilder();
    OriginalGltf original = subject.sourceModel().original();
    String credit = Attribution.of(subject);
    if (NodeAttachments.member(original.root().get("asset"), "copyright") instanceof String own) {
      credit = own.contains(credit) ? own : (own + " " + credit);
    }
    if (!credit.isEmpty()) {
      file.asset.put("copyright", credit);
    }
    Accessors accessors = new Accessors(file);
    PrimitiveWriter primitives =
        new PrimitiveWriter(
            accessors, PartMaterials.usesColorsAs("tint", subject.look(), subject.model()));
    MaterialWriter materials = new MaterialWriter(file, subject, isForEngine);
    double done = 0;
    for (ExportedPart part : subject.parts()) {
      if (!part.mesh().pieces.isEmpty()) {
        primitives.add(part.mesh(), file.add("materials", materials.json(part)));
      }
      progress.accept(++done / (subject.parts().size() + 1));
    }
    NodeWriter nodes = new NodeWriter(file, accessors, primitives, subject.sourceModel().scene());
    file.add("scenes", object("name", "Scene", "nodes", nodes.write()));
    NodeAttachments.copy(original, file, isForEngine);
    subject.sourceModel().clips().forEach(new ClipWriter(file, accessors, nodes.morphed)::add);
    file.root.put("extras", object(ModelLook.KEY, CarriedLook.of(subject)));
    return file.glb();
  }
}
