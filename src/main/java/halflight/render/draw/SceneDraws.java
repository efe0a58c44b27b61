package halflight.render.draw;

import halflight.look.Display;
import halflight.look.Look;
import halflight.look.param.Group;
import halflight.mesh.Model;
import halflight.render.gl.BakedScattering;
import halflight.render.gl.GpuGatherer;
import halflight.render.gl.GpuMesh;
import halflight.render.gl.GpuRig;
import halflight.render.gl.GpuTexture;
import halflight.render.gl.Program;
import halflight.render.gl.ResourceScope;
import halflight.render.gl.UniformBuffer;
import halflight.render.plan.Draw;
import halflight.render.plan.FrameParams;
import halflight.render.plan.LightMasks;
import halflight.render.plan.ProgramKey;
import halflight.render.plan.RenderQueue;
import halflight.render.plan.ScenePlan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plan's draws, each with what it needs on the GPU. */
public final class SceneDraws {
  public final ScenePlan plan;

  /** Whether any part is seen through, which takes a stencil. */
  public final boolean hasFarSides;

  /** Whether any part is cut out or blended. Alpha to coverage takes a multisampled target. */
  public final boolean hasCutOuts;

  public final boolean hasBloom;

  public final @Nullable GpuMesh modelMesh;

  /** Null unless light scatters through the model, and that has been baked. */
  public final @Nullable GpuGatherer gatherer;

  /** The {@code Scene} block of {@code host/scene.glsl}. */
  private final UniformBuffer uniforms;

  private final @Nullable GpuTexture panorama;

  private final @Nullable GpuRig rig;
  private final ResourceScope resources;
  private final List<GpuDraw> all = new ArrayList<>();

  public SceneDraws(ScenePlan plan, ResourceScope resources) {
    this.plan = plan;
    this.resources = resources;
    GpuMaterial material = null;
    for (Draw draw : plan.draws) {
      // A part's draws follow one another.
      if (material == null || all.get(draw.index() - 1).part != draw.part()) {
        material = new GpuMaterial(plan, draw.part(), resources);
      }
      all.add(new GpuDraw(plan, draw, material, resources));
    }
    panorama = plan.panorama == null ? null : resources.map(plan.panorama);
    Model model = plan.model;
    modelMesh = model == null ? null : resources.mesh(model);
    rig = model == null || plan.motion == null ? null : resources.rig(model, plan.motion);
    Object baked = all.isEmpty() ? null : all.get(0).part.instance.scattering();
    gatherer = baked == null ? null : resources.gatherer((BakedScattering) baked);
    Look look = plan.look;
    uniforms = resources.uniforms(UniformBuffer.SCENE);
    for (Group section : List.of(Look.ENVIRONMENT, Look.BACKDROP, Look.DISPLAY, Look.WIND)) {
      uniforms.put(section, look.get(section));
    }
    uniforms.upload();
    hasFarSides = !plan.queue(RenderQueue.FAR_SIDE).isEmpty();
    hasCutOuts = !plan.queue(RenderQueue.CUT_OUT).isEmpty();
    hasBloom = look.get(Look.DISPLAY).get(Display.BLOOM) > 0;
  }

  /** Poses the scene, and binds what all its draws share. */
  public void begin(FrameContext frame, FrameParams params, int shownColumns) {
    plan.setTime(params.seconds);
    if (modelMesh != null && plan.model != null) {
      modelMesh.restoreBake(plan.model.bake());
      modelMesh.setPose(
          rig == null || plan.motion == null ? null : rig.pose(plan.motion, params.seconds));
    }
    uniforms.bind();
    if (panorama != null) {
      frame.textures.put("uPanorama", panorama);
    }
    frame.begin(plan, params, shownColumns);
  }

  /** An array, which a frame can walk without allocating. */
  public GpuDraw[] queue(RenderQueue queue) {
    List<Draw> sorted = plan.queue(queue);
    GpuDraw[] draws = new GpuDraw[sorted.size()];
    for (int i = 0; i < draws.length; i++) {
      draws[i] = all.get(sorted.get(i).index());
    }
    return draws;
  }

  /** A program over the whole picture. See {@link ResourceScope#program}. */
  public Program screenProgram(String fragment, LightMasks lights, boolean isUsed) {
    return resources.program(ProgramKey.screen(fragment, lights, plan.panorama != null), isUsed);
  }
}
