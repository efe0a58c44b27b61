package halflight.export;

import halflight.color.Srgb;
import halflight.export.text.Literals;
import halflight.export.text.SafeText;
import halflight.export.text.TemplateFields;
import halflight.look.param.ChoiceParam;
import halflight.look.param.ColorParam;
import halflight.look.param.Group;
import halflight.look.param.NumberParam;
import halflight.look.param.Param;
import halflight.look.param.Values;
import halflight.look.param.VectorParam;
import halflight.look.technique.Techniques;
import java.util.ArrayList;
import java.util.List;

/**
 * One value to tune in an engine.
 *
 * @param param a number, a colour or a choice
 * @param value one number; three linear channels; or the option's index
 */
public record Uniform(Group group, Param param, double[] value) {
  /** One for each number, colour and choice of a group, and for each channel of a vector. */
  public static List<Uniform> of(Group group, Values values) {
    List<Uniform> uniforms = new ArrayList<>();
    for (Param param : group.members()) {
      if (param instanceof NumberParam number) {
        uniforms.add(new Uniform(group, param, new double[] {values.get(number)}));
      } else if (param instanceof ColorParam color) {
        uniforms.add(new Uniform(group, param, values.get(color)));
      } else if (param instanceof VectorParam vector) {
        for (int i = 0; i < 3; i++) {
          uniforms.add(new Uniform(group, vector.channel(i), new double[] {values.get(vector)[i]}));
        }
      } else if (param instanceof ChoiceParam choice) {
        uniforms.add(new Uniform(group, param, new double[] {values.index(choice)}));
      }
    }
    return uniforms;
  }

  /** As in {@code skin_melanin}. No name in the shaders has this form, so none can clash. */
  String name() {
    return group.name() + "_" + param.name();
  }

  /**
   * For a template: {@code name}, {@code group}, {@code member}, {@code opensGroup}, {@code help}
   * and {@code quotedHelp}; {@code field}, its place in a {@code Tuning}; {@code type} in GLSL;
   * {@code value}, which for a colour is three linear numbers; and the flags {@code isNumber} (with
   * {@code min} and {@code max}), {@code isColor} (with {@code srgb}) and {@code isChoice} (with
   * {@code max}, and {@code options} that each have an {@code option}).
   */
  public TemplateFields fields() {
    boolean isTechnique = Techniques.names().contains(group.name());
    TemplateFields fields =
        new TemplateFields()
            .put("name", name())
            .put("group", group.name())
            .put("member", param.name())
            .put("field", (isTechnique ? "params" : group.name()) + "." + param.name())
            .put("opensGroup", group.members().get(0) == param)
            .put("help", param.help())
            .put("quotedHelp", SafeText.quoted(param.help()))
            .put("value", Literals.numbers(value))
            .put("isNumber", param instanceof NumberParam)
            .put("isColor", param instanceof ColorParam)
            .put("isChoice", param instanceof ChoiceParam);
    if (param instanceof NumberParam number) {
      // A model's own file may hold a value outside the usual range.
      fields.put("min", Math.min(number.min(), value[0]));
      return fields.put("max", Math.max(number.max(), value[0])).put("type", "float");
    }
    if (param instanceof ChoiceParam choice) {
      fields.put("options", choice.options(), option -> new TemplateFields().put("option", option));
      fields.put("max", choice.options().size() - 1);
      return fields.put("value", (int) value[0]).put("type", "int");
    }
    return fields.put("srgb", Literals.numbers(Srgb.encode(value))).put("type", "vec3");
  }
}
