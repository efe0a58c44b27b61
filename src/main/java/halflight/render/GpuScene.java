package halflight.render;

import halflight.look.Backdrop;
import halflight.look.Display;
import halflight.look.Look;
import halflight.look.PartShading;
import halflight.look.Placement;
import halflight.look.Wind;
import halflight.look.param.Group;
import halflight.look.technique.Layer;
import halflight.look.technique.Pass;
import halflight.mesh.Hull;
import halflight.platform.Deadline;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLTexture;

/** A scene on the GPU: all that a frame needs but the camera and the clock. */
public final class GpuScene {
  /** Room for wind and for terrain, round whatever casts shadows. */
  private static final float CASTER_MARGIN = 0.08f;

  final Resources resources;
  final List<Draw> draws = new ArrayList<>();
  final Lighting lighting;
  final Casters casters;
  final UniformBlock block;
  final ScreenPrograms screen;
  final boolean hasBackdrop;
  final float floorHeight;
  final @Nullable WebGLTexture panorama;

  /** Of the ball about the origin that holds all that is drawn. */
  float radius;

  /** Whether any part is seen through, which takes a stencil. */
  boolean hasFarSides;

  private final Placement placement;
  private final Matrix4f modelMatrix = new Matrix4f();
  private final String layer;
  private final int vertexColor;
  private final Matrix4f toClip = new Matrix4f();
  private final float blown;
  private float swell;
  private boolean moves;

  GpuScene(Resources resources, ResolvedScene scene) {
    this.resources = resources;
    Look look = scene.look();
    resources.hasPanorama = scene.panorama() != null;
    panorama = scene.panorama() == null ? null : resources.map(scene.panorama());
    vertexColor = look.values().index(Look.VERTEX_COLOR);
    lighting = new Lighting(look.lights());
    layer = shownLayer(scene);
    placement = new Placement(look.get(Look.PLACEMENT));
    setTime(0);
    floorHeight =
        resources
            .mesh(scene.model())
            .lowest(modelMatrix.m01(), modelMatrix.m11(), modelMatrix.m21());
    blown = (float) (Wind.REACH * look.get(Look.WIND).get(Wind.STRENGTH));
    casters = new Casters(look, placement.moves() || blown > 0);
    double mmPerUnit = placement.mmPerUnit(scene.model().size());
    for (int i = 0; i < scene.instances().size(); i++) {
      add(scene.instances().get(i), i > 0, mmPerUnit);
    }
    block = resources.block(UniformBlock.SCENE);
    for (Group section : List.of(Look.ENVIRONMENT, Look.BACKDROP, Look.DISPLAY, Look.WIND)) {
      block.put(section, look.get(section));
    }
    block.upload();
    hasBackdrop = !look.get(Look.BACKDROP).is(Backdrop.TYPE, "transparent");
    screen = new ScreenPrograms(resources, look, lighting);
  }

  /**
   * Goes on with its uploads, and says whether it can now be drawn without waiting for them or for
   * a compiler. With {@code waits}, it always can.
   */
  public boolean prepare(boolean waits) {
    // A driver may finish compiling at the first draw, so all questions are put before that.
    // So too a shader that fails throws here, and never leaves a frame half drawn.
    Deadline deadline = waits ? Deadline.NONE : Deadline.ofThisFrame();
    boolean isReady = waits || resources.backlog.isClear();
    for (Draw draw : draws) {
      isReady = isReady && draw.programs().prepare(deadline);
    }
    return isReady && screen.prepare(deadline) && resources.upload(deadline);
  }

  /** Whether its picture changes with the clock. */
  public boolean moves() {
    return moves || casters.move || lighting.moves();
  }

  /** Frees what no other stage holds. Make the next stage first, so that what they share stays. */
  public void release() {
    resources.release();
  }

  void setTime(double seconds) {
    placement.at(seconds, modelMatrix);
  }

  /** Widens the bands of a {@link Hull} to hold what the view sees. */
  void cover(Matrix4f view, float[] bands) {
    GpuMesh last = null;
    for (int i = 0; i < draws.size(); i++) {
      Draw draw = draws.get(i);
      if (draw.mesh() != last) {
        last = draw.mesh();
        last.hull.cover(toClip.set(view).mul0(draw.model()), swell * last.radius + blown, bands);
      }
    }
  }

  private void add(ResolvedScene.Instance actor, boolean isScenery, double mmPerUnit) {
    GpuMesh mesh = resources.mesh(actor.model());
    Matrix4f matrix = isScenery ? new Matrix4f().translation(0, floorHeight, 0) : modelMatrix;
    float reach = mesh.radius + (isScenery ? Math.abs(floorHeight) : 0) + CASTER_MARGIN;
    radius = Math.max(radius, reach);
    casters.radius = Math.max(casters.radius, actor.castsShadow() ? reach : 0);
    PartMaterial.Body body =
        new PartMaterial.Body(
            actor.model().mesh(), mesh.radius, mesh.isBall, mmPerUnit, isScenery, vertexColor);
    for (ResolvedScene.ShadedPart dressed : actor.parts()) {
      PartMaterial material = new PartMaterial(resources, dressed, body, layer);
      Traits traits = material.traits;
      PartShading finish = dressed.finish();
      swell = Math.max(swell, (float) finish.technique().swell(finish.values()));
      moves |= finish.technique().moves(finish.values());
      // Until its bake is in, only a sheet may glow. Two-sided scenery is blades and leaves.
      float thickness =
          (traits.isCutOut && !traits.isBlended) || (isScenery && traits.isTwoSided) ? 0 : 0.5f;
      for (Pass pass : finish.technique().passes(finish.values())) {
        PassPrograms programs =
            new PassPrograms(resources, finish.technique(), pass, layer, traits, lighting);
        draws.add(
            new Draw(
                dressed.part(), mesh, matrix, thickness, material, programs, actor.castsShadow()));
        casters.add(mesh, pass, dressed);
        hasFarSides |= pass.mode() == Pass.Mode.FAR_SIDE;
      }
    }
  }

  /** A layer that is left over from another technique would show nothing at all. */
  private static String shownLayer(ResolvedScene scene) {
    String asked = scene.look().get(Look.DISPLAY).get(Display.LAYER);
    for (ResolvedScene.Instance actor : scene.instances()) {
      for (ResolvedScene.ShadedPart dressed : actor.parts()) {
        for (Layer layer : dressed.finish().technique().layers()) {
          if (layer.isShownIn(asked)) {
            return asked;
          }
        }
      }
    }
    return Layer.FINAL;
  }
}
