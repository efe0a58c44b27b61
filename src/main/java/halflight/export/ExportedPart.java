package halflight.export;

import halflight.export.mesh.MeshBinding;
import halflight.export.mesh.PartMesh;
import halflight.look.PartShading;
import halflight.mesh.Part;

/**
 * One of the model's parts, shown or hidden, as the GLB has it.
 *
 * @param id a name that is safe in paths and code
 * @param part with its shown material
 * @param isGlobe whether its maps lie by direction, as a planet's do
 */
public record ExportedPart(
    String id,
    Part part,
    PartShading shading,
    boolean isGlobe,
    PartMesh mesh,
    MeshBinding binding) {}
