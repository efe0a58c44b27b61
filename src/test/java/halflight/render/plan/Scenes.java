package halflight.render.plan;

import halflight.look.Look;
import halflight.look.Quoted;
import halflight.look.technique.Layer;
import halflight.look.technique.Technique;
import halflight.look.technique.Techniques;
import halflight.mesh.Bake;
import halflight.mesh.Mesh;
import halflight.mesh.Model;
import halflight.mesh.Part;
import halflight.mesh.ShownMaterial;
import halflight.scene.Material;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Small scenes to plan. */
final class Scenes {
  static final Material OPAQUE = material(0, false);
  static final Material CUT_OUT = material(0.5f, false);
  static final Material BLENDED = material(0.5f, true);

  /** A cut-out with every extension. */
  private static final Material COATED =
      new Material(
          new float[] {1, 1, 1, 1},
          0,
          0.5f,
          1,
          0.5f,
          false,
          Map.of(),
          new Material.Extras(
              new float[3], 1, false, false, new float[] {1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1}, ""));

  /** One triangle, whose lowest point is at −0.5. */
  private static final Mesh MESH =
      Mesh.forRays(
          new float[] {0, -0.5f, 0, 0.25f, 0, 0, 0, 0.75f, 0}, new float[0], new int[] {0, 1, 2});

  private static final MeshBounds BOUNDS = new MeshBounds(MESH);
  private static final ImageSource IMAGE = new ImageSource() {};

  private Scenes() {}

  /** The defaults, with JSON in single quotes laid over them. */
  static Look look(String json) {
    return Look.DEFAULT.overlaidWith(Quoted.json(json));
  }

  /** A part with an image in each of these slots. */
  static ResolvedScene.ShadedPart part(Look look, String name, Material material, String... slots) {
    Map<String, ImageSource> maps = new LinkedHashMap<>();
    for (String slot : slots) {
      if (TextureUnits.takes(slot, look.shading(name).technique(), maps)) {
        maps.put(slot, IMAGE);
      }
    }
    Material shown = ShownMaterial.of(material, look.shading(name));
    return new ResolvedScene.ShadedPart(new Part(name, 0, 3, shown), look.shading(name), maps);
  }

  static ResolvedScene.Instance instance(boolean castsShadow, ResolvedScene.ShadedPart... parts) {
    Model model = new Model(MESH, List.of(), Bake.NONE, new double[] {1, 1, 1}, 1, List.of());
    return new ResolvedScene.Instance(model, castsShadow, List.of(parts), null);
  }

  static ScenePlan plan(Look look, ResolvedScene.Instance... instances) {
    return new ScenePlan(new ResolvedScene(look, List.of(instances), null, null), model -> BOUNDS);
  }

  /** Of a model with one opaque part. */
  static ScenePlan plan(Look look) {
    return plan(look, instance(true, part(look, "Only", OPAQUE)));
  }

  /** The program that shades each draw. */
  static List<ProgramKey> programs(ScenePlan plan) {
    return plan.draws.stream()
        .map(draw -> plan.forwardProgram(draw.pass(), draw.part().variant))
        .toList();
  }

  /** Every kind of program that a technique's part needs when it has all maps, and a panorama. */
  static List<ProgramKey> allPrograms(Technique technique) {
    Look look = Look.DEFAULT.with("technique", technique.params().name());
    String[] slots = ShaderVariant.slots().toArray(String[]::new);
    ScenePlan plan = plan(look, instance(true, part(look, "Only", COATED, slots)));
    List<ProgramKey> keys = new ArrayList<>();
    for (Draw draw : plan.draws) {
      ShaderVariant variant = draw.part().variant;
      keys.add(ProgramKey.forward(draw.pass(), variant, Layer.FINAL, "map", plan.lightMasks, true));
      keys.add(ProgramKey.depth(draw.pass(), variant));
      keys.add(ProgramKey.pick(draw.pass(), variant));
    }
    return keys;
  }

  /** Those of every technique, and those over the whole picture. */
  static List<ProgramKey> everyProgram() {
    List<ProgramKey> keys = new ArrayList<>();
    Techniques.ALL.forEach(technique -> keys.addAll(allPrograms(technique)));
    for (String screen :
        List.of("backdrop", "environment", "panorama", "floor", "blur", "alpha", "high-cloud")) {
      keys.add(ProgramKey.screen(screen + ".frag", new LightMasks(2, 1, 3, -1), false));
    }
    return keys;
  }

  private static Material material(float cutoff, boolean isBlended) {
    Material.Extras extras = new Material.Extras(new float[3], 1, isBlended, false);
    return new Material(new float[] {1, 1, 1, 1}, 0, 0.5f, 1, cutoff, false, Map.of(), extras);
  }
}
