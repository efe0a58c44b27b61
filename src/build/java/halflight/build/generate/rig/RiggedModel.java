package halflight.build.generate.rig;

import halflight.mesh.Model;

/** A generated model, and what moves it. */
public record RiggedModel(Model model, GeneratedRig rig) {}
