package halflight.look;

import halflight.look.param.AssetParam;
import halflight.look.param.FlagParam;
import halflight.look.param.Group;
import halflight.look.param.ListParam;
import halflight.look.param.NumberParam;
import halflight.look.param.TextParam;
import java.util.List;

/** Which of the model's clips plays, and how. */
public final class Animation {
  public static final Group PARAMS = new Group("animation", "The clip that plays");

  public static final TextParam CLIP =
      PARAMS.add(new TextParam("clip", "Its name. With none, the model keeps its file's own pose"));
  public static final NumberParam SPEED =
      PARAMS.number("speed", -4, 4, 1, "How fast it plays; backward below 0");
  public static final FlagParam IN_PLACE =
      PARAMS.flag("inPlace", false, "Takes out a walk's travel");

  private static final Group ENTRY = new Group("file", "A file of clips");
  public static final AssetParam FILE =
      ENTRY.asset("file", List.of(Maps.NONE), "An FBX or glTF with the model's joints");
  public static final TextParam NAME =
      ENTRY.add(new TextParam("name", "Of its one clip; or what goes before its clips' own names"));
  public static final ListParam FILES =
      PARAMS.add(
          new ListParam(
              "files", ENTRY, 0, 200, List.of(), "Other files, whose clips the model gains"));

  private Animation() {}

  /** What the model calls a clip, one of {@code count} in a file that the Look gives this name. */
  public static String clipName(String name, String own, int count) {
    return name.isEmpty() ? own : count == 1 ? name : name + ": " + own;
  }
}
