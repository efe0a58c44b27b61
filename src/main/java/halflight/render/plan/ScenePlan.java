package halflight.render.plan;

import halflight.look.Backdrop;
import halflight.look.Display;
import halflight.look.Environment;
import halflight.look.Light;
import halflight.look.Look;
import halflight.look.Placement;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.look.technique.Layer;
import halflight.look.technique.Pass;
import halflight.look.technique.Skin;
import halflight.mesh.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A scene as a list of draws: all that a frame needs but the camera and the clock. Every edit makes
 * a new one, so its work for each part must stay slight.
 */
public final class ScenePlan {
  /** Room for wind and for terrain, round each mesh. */
  private static final float MARGIN = 0.08f;

  public final Look look;
  public final @Nullable ImageSource panorama;
  public final List<Light> lights = new ArrayList<>();
  public final LightMasks lightMasks;
  public final boolean hasBackdrop;

  /** The layer that is shown. */
  public final String layer;

  /** Part by part, in the scene's order. */
  public final List<Draw> draws = new ArrayList<>();

  /** The height of the model's lowest point, where the scenery stands. */
  public float floorHeight;

  public double mmPerUnit;

  /** Whether anything that the model stands on is drawn. */
  public final boolean hasGround;

  /** Null in a plan of nothing. */
  public @Nullable Model model;

  /** Null for a model in its own pose. */
  public final @Nullable Motion motion;

  /**
   * The middle of the model, in the world. It is the origin unless a clip carries the model off.
   */
  public final Vector3f modelCenter = new Vector3f();

  /** From 0 to 1: see {@link Motion#stateAt}. */
  public float outOfPose;

  /** Of the ball about the origin that holds all that is drawn. */
  public float radius;

  /** The ball that holds what casts shadows. */
  final Vector3f casterCenter = new Vector3f();

  float casterRadius;

  /** Equal for two plans that cast the same shadows from the same lights at the same time. */
  final List<Object> casters = new ArrayList<>();

  /** Whether those move with the clock. */
  final boolean castersMove;

  boolean hasSkin;
  final boolean hasWind;

  /** Whether light scatters through the model. */
  boolean hasScattering;

  private final Placement placement;
  private final Matrix4f modelTransform = new Matrix4f();
  private boolean moves;

  /** The radii with the model in its own pose. */
  private float ownPoseRadius;

  private float ownPoseCasterRadius;
  private boolean doesSceneryCast;

  public ScenePlan(ResolvedScene scene, Function<Model, MeshBounds> boundsOf) {
    look = scene.look();
    panorama = scene.panorama();
    hasBackdrop = !look.get(Look.BACKDROP).is(Backdrop.TYPE, "transparent");
    layer = shownLayer(scene);
    hasGround = look.hasGround();
    placement = new Placement(look.get(Look.PLACEMENT));
    placement.at(0, modelTransform);
    motion = scene.motion() != null && scene.motion().isPosed() ? scene.motion() : null;
    hasWind = look.hasWind();
    castersMove = placement.moves() || (motion != null && motion.moves()) || hasWind;
    moves = castersMove;
    for (Values values : look.lights()) {
      Light light = new Light(values);
      lights.add(light);
      moves |= light.moves();
    }
    lightMasks = LightMasks.of(lights);
    for (Param section :
        List.of(Look.PLACEMENT, Look.ANIMATION, Look.MORPHS, Look.WIND, Look.VERTEX_COLOR)) {
      casters.add(look.values().json(section));
    }
    for (int i = 0; i < scene.instances().size(); i++) {
      ResolvedScene.Instance instance = scene.instances().get(i);
      add(instance, boundsOf.apply(instance.model()), /* isScenery= */ i > 0);
    }
    radius = ownPoseRadius;
    casterRadius = ownPoseCasterRadius;
  }

  /** Whether its picture changes with the clock. */
  public boolean moves() {
    return moves;
  }

  /** Moves each part's transform, and the balls, to where they are at this time. */
  public void setTime(double seconds) {
    placement.at(seconds, modelTransform);
    if (motion != null) {
      float[] state = motion.stateAt(seconds);
      modelTransform.transformDirection(state[0], state[1], state[2], modelCenter);
      outOfPose = state[4];
      float fromOrigin = modelCenter.length() + state[3] + MARGIN;
      radius = Math.max(ownPoseRadius, fromOrigin);
      casterCenter.set(modelCenter).mul(doesSceneryCast ? 0 : 1);
      casterRadius =
          Math.max(ownPoseCasterRadius, doesSceneryCast ? fromOrigin : state[3] + MARGIN);
    }
  }

  /** The draws of one queue, in the order in which they are drawn. */
  public List<Draw> queue(RenderQueue queue) {
    List<Draw> sorted = new ArrayList<>();
    for (Draw draw : draws) {
      if (queue.holds(draw)) {
        sorted.add(draw);
      }
    }
    return sorted;
  }

  /** The program that shades a pass under this plan's lights. */
  public ProgramKey forwardProgram(Pass pass, ShaderVariant variant) {
    return ProgramKey.forward(
        pass,
        variant,
        layer,
        look.get(Look.ENVIRONMENT).get(Environment.TYPE),
        lightMasks,
        panorama != null);
  }

  private void add(ResolvedScene.Instance instance, MeshBounds bounds, boolean isScenery) {
    Matrix4f transform =
        isScenery ? new Matrix4f().setTranslation(0, floorHeight, 0) : modelTransform;
    if (!isScenery) {
      floorHeight =
          motion != null
              ? motion.lowest()
              : bounds.lowest(transform.m01(), transform.m11(), transform.m21());
      model = instance.model();
      hasScattering = instance.scattering() != null;
      mmPerUnit = placement.mmPerUnit(instance.model().size());
    }
    float reach = bounds.roundness.radius() + Math.abs(transform.m31()) + MARGIN;
    ownPoseRadius = Math.max(ownPoseRadius, reach);
    ownPoseCasterRadius = Math.max(ownPoseCasterRadius, instance.castsShadow() ? reach : 0);
    doesSceneryCast |= isScenery && instance.castsShadow();
    casters.add(bounds);
    for (ResolvedScene.ShadedPart shaded : instance.parts()) {
      PlacedPart part =
          new PlacedPart(instance, shaded, isScenery, hasWind, bounds.roundness, transform);
      Values values = shaded.shading().values();
      moves |= part.variant.technique().moves(values);
      hasSkin |= part.variant.technique() instanceof Skin;
      casters.add(shaded.maps());
      casters.add(shaded.part().name() + part.variant.channels());
      casters.add((double) shaded.part().material().alphaCutoff());
      for (Pass pass : part.variant.technique().passes(values)) {
        if (!pass.isDrawnWith(shaded.maps().keySet())) {
          continue;
        }
        Draw draw = new Draw(draws.size(), part, pass);
        draws.add(draw);
        if (pass.isDisplaced() && RenderQueue.SHADOW_CASTER.holds(draw)) {
          casters.add(values.json());
        }
      }
    }
  }

  /** A layer that is left over from another technique would show nothing at all. */
  private static String shownLayer(ResolvedScene scene) {
    String asked = scene.look().get(Look.DISPLAY).get(Display.LAYER);
    for (ResolvedScene.Instance instance : scene.instances()) {
      for (ResolvedScene.ShadedPart part : instance.parts()) {
        for (Layer layer : part.shading().technique().layers()) {
          if (layer.isShownIn(asked)) {
            return asked;
          }
        }
      }
    }
    return Layer.FINAL;
  }
}
