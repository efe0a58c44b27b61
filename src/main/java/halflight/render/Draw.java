package halflight.render;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.look.technique.Pass;
import halflight.mesh.Part;
import halflight.platform.Gl;
import org.joml.Matrix4f;

/**
 * One pass over one part.
 *
 * @param model its place in the world, which the stage keeps up to date
 * @param thickness what stands in for a bake
 */
record Draw(
    Part part,
    GpuMesh mesh,
    Matrix4f model,
    float thickness,
    PartMaterial material,
    PassPrograms programs,
    boolean castsShadow) {

  /** For {@link #run}: both faces are drawn. */
  static final int CULL_NOTHING = 0;

  Pass.Mode mode() {
    return programs.pass.mode();
  }

  /** Whether this is the part's own surface, as the eye and the lights first meet it. */
  boolean isSurface() {
    return mode() == Pass.Mode.SOLID || mode() == Pass.Mode.NEAR_SIDE;
  }

  /** The faces that the material leaves out. */
  int hiddenFaces() {
    return material.traits.isTwoSided ? CULL_NOTHING : BACK;
  }

  void run(Gl gl, Program program, Matrix4f viewProjection, int culled) {
    if (culled != CULL_NOTHING) {
      gl.enable(CULL_FACE);
      gl.cullFace(culled);
    }
    program.use();
    program.setModel(model);
    program.setViewProjection(viewProjection);
    material.bind();
    mesh.draw(part, thickness);
    gl.disable(CULL_FACE);
  }
}
