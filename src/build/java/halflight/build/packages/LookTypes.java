package halflight.build.packages;

import static java.util.stream.Collectors.joining;

import halflight.look.Look;
import halflight.look.Maps;
import halflight.look.param.ChoiceParam;
import halflight.look.param.FileDefaultParam;
import halflight.look.param.FlagParam;
import halflight.look.param.Group;
import halflight.look.param.ListParam;
import halflight.look.param.MapParam;
import halflight.look.param.NumberParam;
import halflight.look.param.Overrides;
import halflight.look.param.Param;
import halflight.look.param.VectorParam;
import halflight.look.param.WeightsParam;
import java.util.List;
import java.util.stream.Stream;

/** The Look in TypeScript, from its declarations. */
final class LookTypes {
  private static final String TEMPLATE =
      """
      type Sparse<T> = T extends object ? { [Key in keyof T]?: Sparse<T[Key]> } : T;

      /** A Look in which a missing key takes its default. */
      export type PartialLook = Sparse<Look>;

      export type Preset = %s;

      export type MapSlot = %s;

      /** A map slot's image, with how the slot reads it. */
      export type MapSource = Partial<%s>;

      export interface Look %s
      """;

  private LookTypes() {}

  /** {@code paths} are those of the site, among which are the presets. */
  static String of(List<String> paths) {
    Stream<String> presets =
        paths.stream()
            .filter(path -> path.startsWith("presets/"))
            .map(path -> path.substring(path.indexOf('/') + 1, path.indexOf('.')));
    Stream<String> slots = Maps.PARAMS.members().stream().map(Param::name);
    return TEMPLATE.formatted(
        union(presets), union(slots), type(Maps.COLOR.object()), type(Look.PARAMS));
  }

  private static String type(Param param) {
    if (param instanceof Group group) {
      return group.members().stream().map(LookTypes::member).collect(joining("", "{\n", "}"));
    }
    if (param instanceof Overrides parts) {
      return "Record<string, Sparse<" + type(parts.entry()) + ">>";
    }
    if (param instanceof WeightsParam) {
      return "Record<string, number>";
    }
    if (param instanceof ListParam list) {
      return list instanceof VectorParam
          ? "[x: number, y: number, z: number]"
          : "Array<" + type(list.item()) + ">";
    }
    if (param instanceof FileDefaultParam optional) {
      return union(Stream.of(FileDefaultParam.FILE)) + " | " + type(optional.given());
    }
    if (param instanceof MapParam) {
      return "string | MapSource";
    }
    if (param instanceof ChoiceParam choice) {
      return union(choice.options().stream());
    }
    return param instanceof NumberParam
        ? "number"
        : param instanceof FlagParam ? "boolean" : "string";
  }

  private static String member(Param param) {
    return ("/** " + param.help() + " */\n" + param.name() + ": " + type(param) + ";").indent(2);
  }

  private static String union(Stream<String> names) {
    return names.collect(joining("\" | \"", "\"", "\""));
  }
}
