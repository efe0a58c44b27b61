package halflight.export.shader;

import halflight.export.EngineMaterial;
import halflight.export.ExportSubject;
import halflight.export.Uniform;
import halflight.export.text.Literals;
import halflight.export.text.TemplateFields;
import halflight.look.Light;
import halflight.look.param.NumberParam;
import halflight.look.param.Values;
import halflight.look.technique.Pass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;

/**
 * What a material is given by name in an engine whose shaders cannot loop over lights: its
 * uniforms, and the Look's lights as they stand at time 0. The first directional one is {@code
 * sun}.
 */
public final class MaterialInputs {
  private final List<TemplateFields> inputs = new ArrayList<>();
  private final List<TemplateFields> lights = new ArrayList<>();
  private final UnaryOperator<Vector3f> toEngine;

  /** {@code toEngine} takes a vector from glTF's axes to the engine's. */
  public MaterialInputs(EngineMaterial material, UnaryOperator<Vector3f> toEngine) {
    this.toEngine = toEngine;
    for (Uniform uniform : material.uniforms()) {
      String help = uniform.param().help();
      inputs.add(described(uniform.fields(), help).put("isVector", false));
    }
  }

  /** These engines draw back faces with the front's material, and put them in order themselves. */
  public static List<EngineMaterial> materials(ExportSubject subject) {
    return subject.materials().stream()
        .filter(material -> material.pass().mode() != Pass.Mode.FAR_SIDE)
        .toList();
  }

  /**
   * The material's pass, and {@code exports/inputs.glsl}. A file that both include appears twice.
   */
  public static String glsl(ExportSubject subject, EngineMaterial material, String pixel) {
    String own = subject.source("exports/inputs.glsl");
    return PassShader.glsl(subject, material, pixel) + PassShader.resolved(subject, own);
  }

  /**
   * A light that casts no shadow in the Look, or that {@code canShade} rules out, starts with none.
   */
  public void addLights(List<Values> all, boolean canShade) {
    boolean hasSun = false;
    for (Values values : all) {
      Light light = new Light(values);
      String name = light.isLocal || hasSun ? "light" + (lights.size() + 1) : "sun";
      hasSun |= !light.isLocal;
      lights.add(addLight(name, light, values, canShade));
    }
  }

  public void addColor(String group, String member, double[] color, String help) {
    add(group, member, help).put("isColor", true).put("value", Literals.numbers(color));
  }

  /**
   * Adds the list {@code inputs}, each like a {@link Uniform} with {@code isVector} and {@code
   * quotedHelp}; and {@code lights}, each with its name as {@code light}, {@code isLocal}, and a
   * {@code call} that makes its Light from a Shading {@code d}.
   */
  public TemplateFields putInto(TemplateFields fields) {
    return fields.put("inputs", inputs, each -> each).put("lights", lights, each -> each);
  }

  private TemplateFields addLight(String name, Light light, Values values, boolean canShade) {
    addColor(name, "color", light.color, "At 1, white that faces it shows 1");
    addNumber(name, Light.SIZE, values.get(Light.SIZE));
    double shadow = light.castsShadow && canShade ? 1 : 0;
    addNumber(name, "shadow", 0, 1, shadow, "How dark its shadows are");
    Vector3f direction = light.directionAt(0, new Vector3f());
    String shared = ", " + name + "_color, " + name + "_size";
    String toward = "hl_fromEngine(" + name + "_direction)";
    TemplateFields fields = new TemplateFields().put("light", name).put("isLocal", light.isLocal);
    if (!light.isLocal) {
      addVector(name, "direction", direction, "Toward the light, in the world");
      return fields.put("call", "hl_sunLight(hl_unit(" + toward + ")" + shared + ")");
    }
    Vector3f position = light.positionAt(0, new Vector3f());
    addVector(
        name, "position", position, "From the object's origin, in half diagonals of the mesh");
    addNumber(name, Light.RANGE, light.range);
    String beam = "1.0";
    if (light.isSpot) {
      addVector(name, "direction", direction, "Against its beam, in the world");
      addNumber(name, Light.CONE, values.get(Light.CONE));
      addNumber(name, Light.CONE_SOFTNESS, values.get(Light.CONE_SOFTNESS));
      beam = "hl_beam(@, " + toward + ", " + name + "_cone, " + name + "_coneSoftness)";
    }
    String call = "hl_lampLight(d, @" + shared + ", " + name + "_range, " + beam + ")";
    String toLamp = "hl_toLamp(d, hl_fromEngine(" + name + "_position))";
    return fields.put("call", call.replace("@", toLamp)).put("toLamp", toLamp);
  }

  private void addNumber(String group, NumberParam param, double value) {
    addNumber(group, param.name(), param.min(), param.max(), value, param.help());
  }

  private void addNumber(
      String group, String member, double min, double max, double value, String help) {
    add(group, member, help)
        .put("isNumber", true)
        .put("min", min)
        .put("max", max)
        .put("value", value);
  }

  private void addVector(String group, String member, Vector3f vector, String help) {
    Vector3f v = toEngine.apply(vector);
    add(group, member, help).put("isVector", true).put("value", Literals.numbers(v.x, v.y, v.z));
  }

  private TemplateFields add(String group, String member, String help) {
    TemplateFields fields =
        new TemplateFields().put("name", group + "_" + member).put("group", group);
    for (String kind : List.of("isNumber", "isColor", "isChoice", "isVector")) {
      fields.put(kind, false);
    }
    inputs.add(described(fields, help));
    return fields;
  }

  /** A string that both JSON and OSL read. */
  private static TemplateFields described(TemplateFields fields, String help) {
    return fields.put("quotedHelp", "\"" + help.replace('\\', '/').replace('"', '\'') + "\"");
  }
}
