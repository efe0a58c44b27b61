package halflight.render.draw;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import halflight.look.technique.Pass;
import halflight.platform.Gl;
import halflight.render.gl.GpuMesh;
import halflight.render.gl.Program;
import halflight.render.gl.ResourceScope;
import halflight.render.plan.Draw;
import halflight.render.plan.PlacedPart;
import halflight.render.plan.ProgramKey;
import halflight.render.plan.ScenePlan;
import org.joml.Matrix4f;

/** A draw with its mesh, material and programs. {@code culled} is FRONT, BACK or NONE. */
public final class GpuDraw {
  public final PlacedPart part;
  public final Pass pass;
  public final boolean isPosed;

  /** The faces that the material leaves out. */
  public final int hiddenFaces;

  /** See {@code host/globe.vert}. */
  private final boolean isGlobe;

  private final GpuMesh mesh;
  private final GpuMaterial material;
  private final Program forward;
  private final Program depth;

  GpuDraw(ScenePlan plan, Draw draw, GpuMaterial material, ResourceScope resources) {
    part = draw.part();
    pass = draw.pass();
    isPosed = plan.motion != null && !part.isScenery;
    isGlobe = !part.isScenery && plan.look.model().equals("globe") && plan.lightMasks.shadow() == 0;
    this.material = material;
    hiddenFaces = part.variant.isTwoSided() ? NONE : BACK;
    mesh = resources.mesh(part.instance.model());
    forward = resources.program(plan.forwardProgram(pass, part.variant).of(part, isPosed), true);
    // No pass draws an overlay's depth.
    depth =
        pass.mode() == Pass.Mode.OVERLAY
            ? forward
            : resources.program(ProgramKey.depth(pass, part.variant).ofDepth(part), true);
  }

  public void shade(FrameContext frame, int culled) {
    use(frame, forward, frame.viewProjection);
    holdToLayer(frame, forward);
    drawTriangles(frame.gl, culled);
  }

  public void drawDepth(
      FrameContext frame, Matrix4f viewProjection, int culled, boolean isAlphaToCoverage) {
    use(frame, depth, viewProjection);
    holdToLayer(frame, depth);
    if (part.variant.isCutOut()) {
      depth.set("uIsAlphaToCoverage", isAlphaToCoverage);
    }
    drawTriangles(frame.gl, culled);
  }

  public void use(FrameContext frame, Program program, Matrix4f viewProjection) {
    program.use(material.textures, frame.textures);
    program.set("uModel", part.transform);
    program.set("uIsGlobe", isGlobe);
    program.set("uViewProjection", viewProjection);
    material.uniforms.bind();
  }

  private void holdToLayer(FrameContext frame, Program program) {
    if (part.variant.isAlphaBlended()) {
      program.set("uLayerBounds", frame.layerBounds);
    }
  }

  public void drawTriangles(Gl gl, int culled) {
    if (culled != NONE) {
      gl.enable(CULL_FACE);
      gl.cullFace(culled);
    }
    mesh.draw(part.shaded.part(), part.unbakedThickness());
    gl.disable(CULL_FACE);
  }
}
