package halflight.export;

import halflight.export.mesh.MeshSpace;
import halflight.look.SurfaceSettings;
import halflight.look.param.Group;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.scene.Material;
import java.util.List;

/** The uniforms that come from the model and not from the Look: a pass's struct {@code Part}. */
public final class PartParams {
  public static final Group PARAMS = new Group("part", "What the model's file says of a part");
  private static final Param COLOR = PARAMS.color("color", "#ffffff", "The file's base colour");
  private static final Param ALPHA = PARAMS.number("alpha", 0, 1, 1, "Its alpha, for a cut-out");
  private static final Param ROUGHNESS =
      PARAMS.number("roughness", 0, 1, 1, "The file's roughness");
  private static final Param METALLIC = PARAMS.number("metallic", 0, 1, 0, "The file's metalness");
  private static final Param NORMAL_SCALE =
      PARAMS.number("normalScale", -4, 4, 1, "Strength of the normal map");
  private static final Param ALPHA_CUTOFF =
      PARAMS.number("alphaCutoff", 0, 1, 0, "A cut-out ends where alpha falls below this");
  private static final Param EMISSION =
      PARAMS.color("emission", "#000000", "The colour of its own light");
  private static final Param EMISSION_STRENGTH =
      PARAMS.number("emissionStrength", 0, 20, 1, "Multiplies that");
  private static final Param OCCLUSION =
      PARAMS.number("occlusion", 0, 1, 1, "Strength of the occlusion map");
  private static final Param MM_PER_UNIT =
      PARAMS.number("mmPerUnit", 0.5, 100_000, 1, "Half the model's real diagonal, in millimetres");
  private static final Param MESH_UNIT =
      PARAMS.number("meshUnit", 0.0005, 100, 1, "Half its diagonal, in the mesh's own units");
  private static final Param RADIUS =
      PARAMS.number("radius", 0.01, 1, 1, "Its farthest vertex, as a share of that");

  private static final Param BAKED_OCCLUSION =
      PARAMS.number("bakedOcclusion", 0, 1, 1, SurfaceSettings.OCCLUSION.help());

  /** The members that only an export's {@code Part} has: see {@link MeshSpace}. */
  public static final List<Param> PLACE =
      List.of(center("X"), center("Y"), center("Z"), turn("X"), turn("Y"), turn("Z"), turn("W"));

  private PartParams() {}

  private static Param center(String axis) {
    return PARAMS.number(
        "center" + axis, -10, 10, 0, "The model's middle, in the mesh's own space");
  }

  private static Param turn(String axis) {
    return PARAMS.number(
        "turn" + axis, -1, 1, 0, "The quaternion from the mesh's axes to the model's");
  }

  static List<Uniform> uniforms(
      Material material, Values surface, double mmPerUnit, double radius, MeshSpace space) {
    float[] color = material.baseColor();
    float[] emission = material.extras().emission();
    double strength = Math.max(Math.max(emission[0], emission[1]), Math.max(emission[2], 1));
    return List.of(
        uniform(COLOR, color[0], color[1], color[2]),
        uniform(ALPHA, color[3]),
        uniform(ROUGHNESS, material.roughness()),
        uniform(METALLIC, material.metallic()),
        uniform(NORMAL_SCALE, material.normalScale()),
        uniform(ALPHA_CUTOFF, material.alphaCutoff()),
        uniform(EMISSION, emission[0] / strength, emission[1] / strength, emission[2] / strength),
        uniform(EMISSION_STRENGTH, strength),
        uniform(OCCLUSION, material.extras().occlusion()),
        uniform(MM_PER_UNIT, mmPerUnit),
        uniform(MESH_UNIT, space.unit()),
        uniform(RADIUS, radius),
        uniform(BAKED_OCCLUSION, surface.get(SurfaceSettings.OCCLUSION)),
        uniform(PLACE.get(0), space.center().x),
        uniform(PLACE.get(1), space.center().y),
        uniform(PLACE.get(2), space.center().z),
        uniform(PLACE.get(3), space.turn().x),
        uniform(PLACE.get(4), space.turn().y),
        uniform(PLACE.get(5), space.turn().z),
        uniform(PLACE.get(6), space.turn().w));
  }

  private static Uniform uniform(Param param, double... value) {
    return new Uniform(PARAMS, param, value);
  }
}
